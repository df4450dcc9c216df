import { CLASSICS } from '../platform/released';
import { expectGameAt, expectRecentGames, expectYukonTally, plant, playLine, startGame } from './support/saved-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

async function secondsOnClock(page) {
  const [minutes, seconds] = (await page.locator('[data-time]').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}

test('a reload keeps the undo and redo history, the clock and the settings', async ({ player, page }) => {
  await installClock(page);
  await startGame(player, 4);
  await player.press('Undo');
  await page.clock.fastForward(30_000);
  await expect.poll(() => secondsOnClock(page)).toBeGreaterThanOrEqual(30);
  const before = await secondsOnClock(page);
  await player.reload();

  expect(await secondsOnClock(page)).toBeGreaterThanOrEqual(before);
  await expectGameAt(player, 3);
  await player.press('Redo');
  await expectGameAt(player, 4);
  for (let count = 0; count < 4; count++) await player.press('Undo');
  await expectGameAt(player, 0);
  await expectYukonTally(player, 1, 0);
  await player.press('Settings');
  await expect(page.getByLabel('Auto-move to foundations')).toHaveValue('off');
});

test('the clock stands still while the page is closed, whatever the system time does', async ({ player, page }) => {
  await startGame(player, 1);
  await page.goto('about:blank');
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await player.open();
  await expectGameAt(player, 1);
  expect(await secondsOnClock(page)).toBeLessThan(600);
});

test('persistent storage is asked for after some play, not on arrival', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    window.requests = 0;
    StorageManager.prototype.persist = function () {
      window.requests++;
      return persist.call(this);
    };
  });
  await startGame(player, 1);
  expect(await page.evaluate('requests')).toBe(0);
  await playLine(player, 1, 7);
  expect(await page.evaluate('requests')).toBe(1);
});

test('Recent games narrows, keeps a first attempt beside the next, and deletes only when that is confirmed', async ({
  player,
}) => {
  await plant(player, CLASSICS.database);
  await player.open();
  await player.press('Recent games');
  const dialog = player.dialog('Recent games');
  const rows = dialog.getByRole('listitem');
  await dialog.getByLabel('Outcome').selectOption('Won');
  await expect(dialog).toContainText('No game matches.');
  await dialog.getByLabel('Outcome').selectOption('Unfinished');
  await dialog.getByLabel('Game', { exact: true }).selectOption('canfield');
  await expect(rows).toHaveText([/Canfield #1/]);
  await player.press('Play again');
  await player.expectMoves(0);
  await player.drag('S');

  await player.press('Recent games');
  await expect(rows).toHaveCount(8);
  await dialog.getByLabel('Deal number').fill(' #65');
  for (const answer of ['Cancel', 'Delete']) {
    await expect(rows).toHaveText([/Yukon #65/]);
    await player.press('Delete');
    await player.dialog('Delete this game?').waitFor();
    await player.press(answer);
  }
  await expect(dialog).toContainText('Yukon #65 was deleted.');
  await player.reload();
  await expectRecentGames(player, 7);
  await expectYukonTally(player, 1, 0);
});
