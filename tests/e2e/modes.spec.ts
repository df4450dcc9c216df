import { reached } from '../fixtures/load';
import { dealOnTable, HOPELESS, WINNABLE } from './support/coached-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

test('in a review, commands act on what is shown or are off, and the hidden game’s clock waits', async ({
  player,
  page,
}) => {
  await installClock(page);
  await player.open({ variant: 'yukon', seed: '4' });
  await player.drag('5S-1');
  await player.press('New game');
  await player.open(WINNABLE);
  await player.press('Review');
  await expect(player.coach).toContainText('The deal, not played yet');
  await player.press('Close coach');
  await player.press('Hint');
  const [, rank, suit] = /Move (\w+)(.)/.exec(await player.line.getByText(/^Move/).textContent());
  await player.tap(rank.replace('10', 'T') + 'CSHD'['♣♠♥♦'.indexOf(suit)]);
  await player.expectMoves(1);
  const own = await player.piles();

  await player.press('Recent games');
  await player.click(page.getByRole('group', { name: 'Yukon #4' }).getByRole('button', { name: 'Review' }));
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 1 of 1');
  await page.clock.fastForward('10:00');
  await expect(player.button('Undo')).toBeDisabled();
  await page.keyboard.press('u');
  await player.press('Menu');
  await expect(player.button('Restart this deal')).toBeDisabled();
  await player.press('Share');
  await expect(page.getByLabel('Link to the deal')).toHaveValue(/seed=4&/);
  await player.press('Close');

  await player.press('Close coach');
  await expect.poll(() => player.piles()).toEqual(own);
  await expect(page.locator('[data-time]')).toHaveText(/^[0-4]:/);
});

test('the header follows a review of one’s own game, and Try again at the present move changes nothing', async ({
  player,
}) => {
  await player.open({ ...HOPELESS, moves: HOPELESS.moves.slice(0, 3) });
  await player.press('Review');
  await expect(player.coach).not.toContainText('sets no record');
  await player.press('Step back');
  await player.expectMoves(2);
  await expect(player.coach).toContainText('sets no record');
  await player.press('Step forward');
  await player.press('Try again from here');
  await expect(player.coach).toBeHidden();
  await player.expectPosition(reached({ ...HOPELESS, moves: HOPELESS.moves.slice(0, 3) }));
});

test('the coach names low-card auto-move where that could spoil its advice, and offers to change it', async ({
  player,
}) => {
  await player.open({ variant: 'alaska', seed: '649' });
  await player.set('Auto-move to foundations', 'On (low cards too)');
  for (const move of '5S-5 JS-1 QC-7 QS-2 2C-2 JH-1 3C-3'.split(' ')) await player.drag(move);
  await player.expectMoves(7);
  await player.press('Can I still win?');
  await player.press('Where did I lose it?');
  await expect(player.coach).toContainText('“Low cards too” can still lose it');
  await player.press('Use safe auto-moves');
  await expect(player.line).toContainText('Only safe moves are automatic now.');
});

test('suits in a message are set in the game’s own font', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '4' });
  await player.press('Hint');
  await expect(player.line.locator('.chip').first()).toBeVisible();
  const loaded = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family));
  await expect.poll(loaded).toContain('Suits');
});

test.describe('the deal asked for', () => {
  test.use({ serviceWorkers: 'block' });

  test('replaces an untouched deal, and survives New game and a reload during its search', async ({ player, page }) => {
    await player.open({ ...HOPELESS, moves: [] });
    await player.set('Deals', 'Easy');
    await expect.poll(() => dealOnTable(page).seed).not.toBe(HOPELESS.seed);

    // With the solver's script held back, the search cannot end before the reload.
    await page.context().route('**/worker-*.js', () => {});
    await player.reload();
    await player.press('Menu');
    await page.getByLabel('Variant').selectOption('moosehide');
    await expect(player.coach).toContainText('Finding an easy deal');
    await player.press('New game');
    await page.context().unrouteAll({ behavior: 'ignoreErrors' });
    await player.reload();
    await expect.poll(() => dealOnTable(page).variant).toBe('moosehide');
  });
});
