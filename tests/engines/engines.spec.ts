import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { pilesOf } from '../e2e/support/player';
import { serveSite } from '../e2e/support/site';
import { reached } from '../fixtures/load';
import { launchFirefox } from './firefox';
import { launchWebKit } from './webkit';

const DEAL = { variant: 'yukon', seed: '4' };

/** The share of a screenshot that is as pale as a card's face. */
async function paleShare(png) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  let pale = 0;
  for (let at = 0; at < data.length; at += 4) if (Math.min(data[at], data[at + 1], data[at + 2]) > 200) pale++;
  return pale / (image.width * image.height);
}

/** The moves of the game on the table, as IndexedDB has them. A page that was left may still hold its lock. */
function storedMoves() {
  return new Promise((resolve) => {
    indexedDB.open('yukon-solitaire').onsuccess = ({ target: { result: connection } }) => {
      const request = connection.transaction('saves').objectStore('saves').get('current');
      request.onsuccess = () => resolve(request.result?.cursor);
      connection.close();
    };
  });
}

function playerIn(browser) {
  const middleOf = (selector) =>
    browser.evaluate((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
  const findButton = (name) =>
    browser.evaluate((wanted) => {
      const buttons = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')];
      const isNamed = (button) => (button.getAttribute('aria-label') ?? button.textContent).trim() === wanted;
      const box = buttons.find((button) => isNamed(button) && button.offsetWidth > 0)?.getBoundingClientRect();
      const isStill = document.getAnimations().every(({ playState }) => playState !== 'running');
      return box && isStill ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
    }, name);
  const piles = () =>
    browser.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll('[data-pile]')].map((pile) => [
          pile.dataset.pile,
          [...pile.querySelectorAll('[data-card]')].map((card) => card.dataset.card),
        ]),
      ),
    );

  return {
    async drag(card, pile) {
      const [from, to] = [await middleOf(`[data-card="${card}"]`), await middleOf(`[data-pile="${pile}"]`)];
      await browser.stroke([from, { x: from.x, y: from.y + 20 }, to]);
    },
    async press(name) {
      await expect.poll(() => findButton(name)).toBeTruthy();
      await browser.stroke([await findButton(name)]);
    },
    expectPosition: (line) => expect.poll(piles).toEqual(pilesOf(reached(line))),
    expectText: (selector, text) =>
      expect
        .poll(() => browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector))
        .toMatch(text),
    async expectCardsDrawn(name) {
      await expect.poll(async () => browser.evaluate(paleShare, await browser.screenshot())).toBeGreaterThan(0.1);
      await writeFile(base.info().outputPath(`${name}.png`), await browser.screenshot(), 'base64');
    },
  };
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    engine: async ({}, use) => {
      const browser = await launch();
      const site = await serveSite();
      console.log(browser.version);
      await use({ browser, site, player: playerIn(browser) });
      await site.stop();
      await browser.close();
    },
  });

  test(`${name} deals, drags, reloads and plays offline`, async ({ engine: { browser, site, player } }) => {
    await browser.open(`${site.url}?seed=4`);
    await player.expectPosition(DEAL);
    await player.expectCardsDrawn('dealt');
    await player.drag('AD', 'FD');
    await player.drag('5S', 1);
    await player.expectPosition({ ...DEAL, moves: ['AD-F', '5S-1'] });

    // Before the reload, since a page that is loading when the service worker takes over may be left out.
    await expect.poll(() => browser.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    await browser.reload();
    await player.expectPosition({ ...DEAL, moves: ['AD-F', '5S-1'] });
    await player.press('Undo');
    await player.expectPosition({ ...DEAL, moves: ['AD-F'] });

    await site.stop();
    await browser.open(`${site.url}?seed=98765&variant=russian`);
    await player.expectPosition({ variant: 'russian', seed: '98765' });
    await player.expectCardsDrawn('offline');

    await browser.evaluate(() => void setTimeout(() => history.back()));
    await player.expectPosition({ ...DEAL, moves: ['AD-F'] });
    await browser.open(`${site.url}?seed=5`);
    await player.expectPosition({ variant: 'yukon', seed: '5' });

    // By now the first game is in IndexedDB alone.
    await browser.open(`${site.url}?seed=4`);
    await player.expectPosition({ ...DEAL, moves: ['AD-F'] });
    await player.drag('5S', 1);
    await player.expectText('[data-moves]', /^2$/);
    await player.press('Hint');
    await player.expectText('.line', /Move/);
    await player.press('Menu');
    await player.press('Recent games');
    await player.expectText('dialog[open] li', /Yukon #4/);
    await player.expectText('.warnings', /^$/);
    await expect.poll(() => browser.evaluate(storedMoves)).toBe(2);
  });

  test(`${name} survives a held N key, and reloads to the last deal`, async ({ engine: { browser, site, player } }) => {
    await browser.open(`${site.url}?seed=4`);
    await player.expectPosition(DEAL);
    await browser.type('n'.repeat(150));
    const seedShown = () => browser.evaluate(() => document.querySelector('.seed').textContent.slice(1));
    await expect
      .poll(async () => (await browser.evaluate(() => location.search)).includes(`=${await seedShown()}&`))
      .toBe(true);
    const seed = await seedShown();
    expect(seed).not.toBe('4');
    await browser.reload();
    await player.expectPosition({ variant: 'yukon', seed });
  });
}
