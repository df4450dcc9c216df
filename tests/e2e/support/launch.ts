import { chromium, test } from '@playwright/test';
import config, { launchOptionsWith } from '../../playwright.config';
import { Player } from './player';

/** For `test.use`: the usual browser, with more flags. */
export function withFlags(...flags) {
  const { launchOptions } = config.use;
  return { launchOptions: { ...launchOptions, args: [...launchOptions.args, ...flags] } };
}

/** For `test.use`, in tests that are about WebGL. The others draw with the Canvas renderer. */
export const WITH_WEBGL = { launchOptions: launchOptionsWith() };

/** A browser with its profile on disk. The usual test context is a private window, which installs and keeps nothing. */
export async function launchWithProfile(site) {
  const { launchOptions, viewport, hasTouch, reducedMotion } = config.use;
  const folder = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions,
    viewport,
    hasTouch,
    reducedMotion,
  });
  return new Player(context.pages()[0], site);
}
