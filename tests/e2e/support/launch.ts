import { chromium, test } from '@playwright/test';
import config from '../../playwright.config';
import { Player } from './player';

/** For `test.use`: the usual browser, with more flags. */
export function withFlags(...flags) {
  const { launchOptions } = config.use;
  return { launchOptions: { ...launchOptions, args: [...launchOptions.args, ...flags] } };
}

/** For tests that load many pages and look at none. The Canvas renderer starts much sooner than WebGL in software. */
export const WITHOUT_WEBGL = withFlags('--disable-3d-apis', '--disable-gpu');

/** A browser with its profile on disk. The usual test context is a private window, which installs and keeps nothing. */
export async function launchWithProfile(site) {
  const { launchOptions, viewport, hasTouch } = config.use;
  const folder = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, viewport, hasTouch });
  return new Player(context.pages()[0], site);
}
