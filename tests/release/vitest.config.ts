import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    maxWorkers: '100%',
    // Only guards against hanging: these tests install a browser and build the whole project.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
