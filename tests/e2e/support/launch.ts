import { chromium, test } from '@playwright/test';
import config from '../../playwright.config';
import { Player } from './player';

// Chromium spends a second of CPU on the address bar of each new window. This flag replaces Playwright's own list, so
// it repeats the features of that list that matter here.
const LEAN_WINDOWS = `--disable-features=${[
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
]}`;

/** For `test.use`: the usual browser, with more flags. */
export function withFlags(...flags) {
  const { launchOptions } = config.use;
  return { launchOptions: { ...launchOptions, args: [...launchOptions.args, LEAN_WINDOWS, ...flags] } };
}

/** For tests that load many pages and look at none. The Canvas renderer starts much sooner than WebGL in software. */
export const WITHOUT_WEBGL = withFlags('--disable-3d-apis', '--disable-gpu');

/** A browser with its profile on disk. The usual test context is a private window, which installs and keeps nothing. */
export async function launchWithProfile(site) {
  const { launchOptions, viewport, hasTouch } = { ...config.use, ...withFlags() };
  const folder = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, viewport, hasTouch });
  return new Player(context.pages()[0], site);
}
