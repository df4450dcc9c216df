import { VERSION_1 } from '../platform/released';
import { chooseFile, DEAL, database, expectRecentGames, expectYukonTally, startGame } from './support/saved-games';
import { expect, test } from './support/test';

test('a file that went through an editor imports, with the server stopped, and not if cancelled', async ({
  player,
}) => {
  const reverseKeys = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const indented = JSON.stringify(JSON.parse(VERSION_1.backup), reverseKeys, 4).replaceAll('\n', '\r\n');
  const edited = Buffer.from(`\ufeff${indented}`, 'utf16le');
  await player.open();
  await player.goOffline();
  await player.reload();
  await player.press('Settings');
  for (const answer of ['Cancel', 'Import']) {
    await chooseFile(player, edited);
    await expect(player.dialog('Import backup')).toContainText('3 played and 1 won');
    await player.press(answer);
  }
  await expect(player.line).toContainText('Backup imported');
  await expectYukonTally(player, 3, 1);
  await expectRecentGames(player, 4);
});

test('an import that runs out of room half-way says so, and adds nothing', async ({ player, page }) => {
  await player.open(DEAL);
  await expect.poll(async () => (await database(page)).settings?.settings.toldOfOfflinePlay).toBe(true);
  const before = await database(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 3;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (room-- <= 0) throw new DOMException('The disk is full.', 'QuotaExceededError');
      return put.apply(this, parameters);
    };
  });
  await player.press('Settings');
  await chooseFile(player, VERSION_1.backup);
  await player.dialog('Import backup').waitFor();
  await player.press('Import');
  await expect(player.dialog('Settings').getByRole('alert')).toContainText('Nothing was imported');
  expect(await database(page)).toEqual(before);
});

test('a wrong file gets a message that names the cause, and changes nothing', async ({ player, page }) => {
  await startGame(player, 1);
  await player.press('Settings');
  for (const [content, cause] of [
    ['Dear diary', 'not a Yukon Solitaire backup'],
    [VERSION_1.backup.slice(0, -40), 'cut off'],
  ]) {
    await chooseFile(player, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await player.reload();
  await expectYukonTally(player, 1, 0);
  await expectRecentGames(player, 1);
});
