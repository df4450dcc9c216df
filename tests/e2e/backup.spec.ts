import { readFile } from 'node:fs/promises';
import { VERSION_1 } from '../platform/released';
import { Player } from './support/player';
import { chooseFile, DEAL, expectGameAt, expectYukonTally, startGame } from './support/saved-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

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

test.describe('in an installed app, west of Greenwich', () => {
  test.use({ timezoneId: 'America/Whitehorse' });

  test('Export hands the share sheet a file with the local date, and Import shows that it is busy', async ({
    player,
    page,
  }) => {
    await installClock(page);
    await page.clock.setFixedTime('2027-01-01T03:00:00Z');
    await page.addInitScript(() => {
      const share = async ({ files }) => {
        if (!window.isWilling) throw new DOMException('No.', 'NotAllowedError');
        window.shared = files[0].name;
      };
      Object.assign(navigator, { standalone: true, share });
      const { readAsText } = FileReader.prototype;
      FileReader.prototype.readAsText = function (file) {
        window.finishReading = () => readAsText.call(this, file);
      };
    });
    await player.open();
    await player.press('Settings');
    await player.press('Export backup');
    await player.press('Save backup');
    await expect(player.dialog('Settings').getByRole('alert')).toContainText('was not saved');
    await page.evaluate('window.isWilling = true');
    await player.press('Save backup');
    await expect(player.dialog('Settings')).toContainText('Exported');
    await expect.poll(() => page.evaluate('window.shared')).toBe('yukon-solitaire-2026-12-31.json');

    await chooseFile(player, Buffer.from(`\ufeff${VERSION_1.backup}`, 'utf16le').swap16());
    await expect(page.getByRole('progressbar', { name: 'Reading the backup…' })).toBeVisible();
    await page.evaluate('finishReading()');
    await expect(player.dialog('Import backup')).toContainText('3 played and 1 won');
  });
});
