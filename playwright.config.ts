import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/launch.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  // Only guards against hanging: a busy machine must not fail a test.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    locale: 'en-GB',
    viewport: { width: 900, height: 640 },
    // Drawing flights without a GPU is slow, so only the tests that are about motion turn it on.
    contextOptions: { reducedMotion: 'reduce' },
    // Only the tests that are about it pay for copying the whole site.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
