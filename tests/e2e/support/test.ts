import { test as base, expect } from '@playwright/test';
import { Player } from './player';
import { serveSite } from './site';

/** Each test gets a server and a player of its own, and fails if the page throws or calls another origin. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  player: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(page.url() === 'about:blank' ? request.url() : page.url()).origin) {
        if (!request.isNavigationRequest()) faults.push(`A request to another origin: ${request.url()}`);
      }
    });
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
