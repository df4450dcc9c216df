import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { WITH_WEBGL } from '../../e2e/support/launch';
import { Player } from '../../e2e/support/player';
import { serveSite } from '../../e2e/support/site';
import { countFrames, watchFirstFrame } from './probes';

export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function buildAndServe(name, config) {
  const dir = pathOf(`../../../.scratch/bench-page/${name}`);
  await build({ ...config, logLevel: 'error', build: { outDir: dir, emptyOutDir: true } });
  return { dir, ...(await serveSite({ dir })) };
}

/** Fresh production builds of the game and the bare page, each on a server, and a browser to visit them in. */
export async function openLab({ slowdown, rounds }) {
  const game = await buildAndServe('game', { root: pathOf('../../..') });
  const bare = await buildAndServe('bare', { root: pathOf('bare'), configFile: false });
  const browser = await chromium.launch(WITH_WEBGL.launchOptions);

  return {
    game,
    bare,
    rounds,
    browserVersion: browser.version(),
    /** Gives `action` a player on a blank page, with an empty profile and cache. */
    async visit(site, action, options = {}) {
      const context = await browser.newContext({ ...PHONE, ...options });
      context.setDefaultTimeout(120_000);
      for (const probe of [countFrames, watchFirstFrame]) await context.addInitScript(probe);
      const player = new Player(await context.newPage(), site);
      player.cdp = await context.newCDPSession(player.page);
      return action(player).finally(() => context.close());
    },
    slowDown: ({ cdp }) => cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown }),
    close: () => Promise.all([browser.close(), game.stop(), bare.stop()]),
  };
}

/** Opens a page, and gives the ms from the start of navigation to its first frame. */
export async function load({ page, site }, query = '') {
  await page.goto(site.url + query, { waitUntil: 'commit' });
  return page.evaluate('firstFrame');
}

/** Waits until the page has asked for no frame in `quietMs`. */
export function settle({ page }, quietMs = 100) {
  return page.evaluate(async (pause) => {
    for (let seen = -1; seen !== window.framesRequested; ) {
      seen = window.framesRequested;
      await new Promise((resolve) => setTimeout(() => window.afterFrame(resolve), pause));
    }
  }, quietMs);
}
