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

test('Statistics judges a game only once it has left the other tab’s table', async ({ player }) => {
  await player.open({ variant: 'yukon', seed: '2' });
  await player.drag('AS-F');
  await startGame(player, 1);
  const other = await openSecondTab(player, '?seed=9');
  await other.press('Statistics');
  await expect(other.page.getByText('is worked out by looking')).toBeVisible();
  await expect(other.page.getByText('Checking which')).toBeHidden();
  await expect(other.button('Try Yukon #4 again')).toBeHidden();
  await other.press('Close');
  await player.page.close();
  await other.press('Statistics');
  await expect(other.button('Try Yukon #4 again')).toBeVisible();
});
