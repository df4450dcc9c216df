import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../.scripts/find-chromium.mjs';

// Each test opens a window, and Chromium would spend over a second of CPU on its address bar and on a spare process.
// This flag replaces Playwright's own list, so it repeats the features of that list that matter here.
const LEAN_WINDOWS = `--disable-features=${[
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'WebUIReloadButton', 'InitialWebUI'],
  ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess', 'RenderDocument', 'GlobalMediaControls'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
  ...['Translate', 'LensOverlay'],
]}`;

export function launchOptionsWith(...flags) {
  return { executablePath: findChromium(), args: [...QUIET_FLAGS, LEAN_WINDOWS, ...flags] };
}

const SOAK = '**/*.soak.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // On a busy machine a tap can fall between two layouts. A test that needs its second try is reported as flaky.
  retries: 1,
  reporter: 'list',
  // The limits are there to catch a hang. A slow or busy machine must not reach them.
  projects: [
    { name: 'quick', testIgnore: SOAK, timeout: 120_000 },
    { name: 'soak', testMatch: SOAK, timeout: 300_000 },
  ],
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    actionTimeout: 20_000,
    // Without a graphics card, WebGL and animation cost more than all the rest. Tests that are about them ask for them.
    reducedMotion: 'reduce',
    launchOptions: launchOptionsWith('--disable-3d-apis', '--disable-gpu'),
  },
});
