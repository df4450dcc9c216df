import { VERSION_1 } from '../platform/released';
import {
  database,
  expectGameAt,
  expectRecentGames,
  expectStoredAt,
  expectYukonTally,
  notSaving,
  plant,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

test('with storage full, it says so until there is room, and then has saved it all', async ({ player, page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startGame(player, 3);
  await expect(notSaving(page)).toBeVisible();
  await player.reload();
  await expectGameAt(player, 3);
  await expect(notSaving(page)).toBeVisible();

  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notSaving(page)).toBeHidden();
  await cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
  await expectStoredAt(page, 3);
  await player.reload();
  await expectYukonTally(player, 1, 0);
});

test('a database that never answers holds up neither the start nor the saved game', async ({ player, page }) => {
  await startGame(player, 2);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => new EventTarget();
  });
  await player.reload();
  await playLine(player, 2, 3);
  await expect(notSaving(page)).toBeVisible();
  await player.reload();
  await expectGameAt(player, 3);
});

for (const [words, flaw] of [
  ['damaged', { turns: 17 }],
  ['newer version', { version: 3 }],
]) {
  test(`a record that is ${words.replace('newer', 'from a newer')} is kept, and the rest loads`, async ({
    player,
    page,
  }) => {
    const [key, won] = Object.entries(VERSION_1.database).find(([, record]) => record.win);
    const spoilt = { ...won, ...flaw };
    await plant(player, { ...VERSION_1.database, [key]: spoilt });
    await player.open();
    await expect(page.getByRole('alert')).toContainText(words);
    await playLine(player, 3, 5);
    await expectYukonTally(player, 3, 1);
    await expectRecentGames(player, 3);
    expect(Object.values(await database(page))).toContainEqual(spoilt);
  });
}
