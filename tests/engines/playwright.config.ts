import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Its own Firefox and WebKit are patched builds; the browsers here are the real ones.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
