import { defineConfig } from 'vitest/config';
import { cardArt } from './scripts/card-art/plugin.ts';

export default defineConfig({
  plugins: [cardArt()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a guard against hanging: a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
