import {
  DEAL,
  database,
  expectGameAt,
  expectRecentGames,
  expectYukonTally,
  MOVES_TO_FINISH,
  openSecondTab,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

test('two tabs on one game follow each other, say so, and count its win once', async ({ player }) => {
  await startGame(player, MOVES_TO_FINISH - 2);
  const other = await openSecondTab(player, DEAL);
  await playLine(other, MOVES_TO_FINISH - 2, MOVES_TO_FINISH);
  await expect(player.line).toContainText('moved on in another tab');
  await expectGameAt(player, MOVES_TO_FINISH);

  await player.page.bringToFront();
  await player.press('Auto-finish');
  await other.expectIn('FS', 'KS');
  await other.reload();
  await expectYukonTally(other, 1, 1);
});

test('a tab that missed the other’s moves and plays on keeps both lines, as one game', async ({ player, page }) => {
  // As if it were frozen.
  await page.context().addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await startGame(player, 1);
  const other = await openSecondTab(player, DEAL);
  // A tab that is still starting up would read the other's moves by itself.
  await other.press('Menu');
  await other.press('Close');
  await playLine(player, 1, 3);
  await expect.poll(async () => (await database(page)).current.cursor).toBe(3);
  await other.page.bringToFront();
  await other.drag('8H-4');
  await expect(other.line).toContainText('Both are in Recent games');

  for (const tab of [player, other]) await tab.reload();
  await expectGameAt(player, 3);
  await other.expectIn(4, '8H');
  await expectRecentGames(player, 2);
  await expectYukonTally(player, 1, 0);
});
