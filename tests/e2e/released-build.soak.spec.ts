import { buildRelease, hasRelease } from './support/release';
import { database, expectRecentGames, openSecondTab } from './support/saved-games';
import { SITE_DIR } from './support/site';
import { expect, test } from './support/test';

// Version 1.0 knows only Yukon and its relatives. It moves the records of any other variant aside.
const KLONDIKE = { variant: 'klondike', seed: '1' };
let release = {};

test.skip(!hasRelease(), 'It needs the git history.');

// One worker runs them all, so that the release is built once. With no service worker, a deployment shows at once.
test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'block' });

test.beforeAll(() => {
  release = buildRelease();
});

test.afterAll(() => release.remove());

async function asideKeys(page) {
  const keys = [...Object.keys(await database(page)), ...(await page.evaluate(() => Object.keys(localStorage)))];
  return keys.filter((key) => key.includes('aside:'));
}

async function drawCards(player, from, to) {
  await player.page.bringToFront();
  for (let count = from + 1; count <= to; count++) {
    await player.drag('S');
    await player.expectMoves(count);
  }
}

async function expectKlondikeAt(player, moves, games) {
  await player.expectMoves(moves);
  expect(player.page.url()).toContain('seed=1&variant=klondike');
  await expectRecentGames(player, games);
  await player.press('Statistics');
  await expect(player.page.locator('[data-variant="klondike"] [data-stat="played"]')).toHaveText('1');
}

test('games, results and journals of new variants survive a visit by the release', async ({ player, page, site }) => {
  await player.open({ variant: 'spider', seed: '1' });
  await drawCards(player, 0, 1);
  await player.open(KLONDIKE);
  await drawCards(player, 0, 2);
  await expect.poll(async () => (await database(page)).current.cursor).toBe(2);
  // The last move reaches only the journal.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await drawCards(player, 2, 3);

  site.deploy(release.dir);
  await player.open();
  // Two games, `current`, the journal, and one record of results or two.
  await expect.poll(async () => (await asideKeys(page)).length).toBeGreaterThanOrEqual(5);

  site.deploy(SITE_DIR);
  await player.open();
  await expectKlondikeAt(player, 3, 2);
  expect(await asideKeys(page)).toEqual([]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a tab of the release that stays open takes nothing from a new game', async ({ player, page, site }) => {
  site.deploy(release.dir);
  await player.open('?seed=2');
  await player.drag('AS-F');
  site.deploy(SITE_DIR);
  const tab = await openSecondTab(player, KLONDIKE);
  await drawCards(tab, 0, 3);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await expect.poll(() => asideKeys(tab.page)).toEqual([]);
  await expectKlondikeAt(tab, 3, 2);
  await tab.reload();
  await expectKlondikeAt(tab, 3, 2);
});
