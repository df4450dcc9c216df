import {
  expectGameAt,
  expectRecentGames,
  expectYukonTally,
  openSecondTab,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

test('two tabs on different games each keep their own, and share counts and settings', async ({ player }) => {
  await startGame(player, 2);
  const other = await openSecondTab(player, '?seed=2');
  await other.drag('AS-F');
  await other.set('Four-colour deck', true);
  await playLine(player, 2, 3);
  await expectYukonTally(player, 2, 0);
  await player.press('Settings');
  await expect(player.page.getByLabel('Four-colour deck')).toBeChecked();

  for (const tab of [player, other]) await tab.reload();
  await expectGameAt(player, 3);
  await other.expectIn('FS', 'AS');
  await expectRecentGames(other, 2);
});
