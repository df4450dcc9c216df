import { expect, test } from './support/test';

/** Both are undecided by the first search. The longer one soon proves the first lost, and needs most of its budget for the second. */
const SLOWLY_LOST = { variant: 'yukon', seed: '3649' };
const SLOWEST = { variant: 'alaska', seed: '3018' };
const PATIENTLY = { timeout: 60_000 };

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.goOffline();
});

async function searchLonger(player, deal) {
  await player.open(deal);
  await player.press('Can I still win?');
  await expect(player.coach).toContainText('Could not tell', PATIENTLY);
  await player.button('Search longer').click();
}

test('Search longer decides a deal that the first search could not, and tells the indicator', async ({
  player,
  page,
}) => {
  await player.set('Winnable indicator', true);
  await searchLonger(player, SLOWLY_LOST);
  await expect(player.coach).toContainText('This game can no longer be won', PATIENTLY);
  await expect(page.locator('.indicator')).toHaveText('Lost');
});

test('a long search shows progress and can be cancelled, and the worker goes on answering', async ({
  player,
  page,
}) => {
  await searchLonger(player, SLOWEST);
  const progress = page.getByRole('progressbar', { name: 'Search progress' });
  await expect.poll(() => progress.evaluate(({ position }) => position)).toBeGreaterThan(0);
  await player.button('Cancel').click();
  await expect(player.coach).toBeHidden();
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
});
