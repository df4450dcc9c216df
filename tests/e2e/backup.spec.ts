import { readFile } from 'node:fs/promises';
import { Player } from './support/player';
import { chooseFile, DEAL, expectGameAt, expectYukonTally, startGame } from './support/saved-games';
import { expect, test } from './support/test';

test('a backup carries games, statistics and settings to another device, once', async ({ player, browser, site }) => {
  await startGame(player, 3);
  await player.press('Settings');
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Export backup')]);
  const backup = await readFile(await download.path());

  const other = new Player(await browser.newPage(), site);
  await other.open('?seed=2');
  await other.drag('AS-F');
  await other.press('Settings');
  await chooseFile(other, backup);
  await expect(other.dialog('Import backup').getByRole('listitem')).toHaveText([
    '1 game to Recent games',
    '1 played and 0 won to the statistics',
    '1 changed setting',
  ]);
  await other.press('Import');
  await expect(other.line).toContainText('Backup imported');

  await other.press('Settings');
  await expect(other.page.getByLabel('Auto-move to foundations')).toHaveValue('off');
  await chooseFile(other, backup);
  await expect(other.dialog('Import backup')).toContainText('Nothing to add');
  await other.open(DEAL);
  await expectGameAt(other, 3);
  await expectYukonTally(other, 2, 0);
  await other.page.close();
});
