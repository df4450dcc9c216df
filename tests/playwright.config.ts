import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../.scripts/find-chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, since WebGL runs in software here.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
});
