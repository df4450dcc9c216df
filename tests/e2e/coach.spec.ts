import { VARIANT_IDS } from '../../src/engine/variants';
import { NORMAL_SEARCH } from '../../src/game/coach/coach';
import { gradeOf } from '../../src/solver/deals/grade';
import { solve } from '../../src/solver/solve';
import { loadFixture, reached } from '../fixtures/load';
import { expectOutline, isMistakeRed } from './support/pixels';
import { expect, test } from './support/test';

/** Quickly decided in every variant, and winnable in all but Russian. */
const WINNABLE = { variant: 'yukon', seed: '6' };
const [HOPELESS, SPOILED] = loadFixture('dead-ends');
/** In SPOILED, the ninth move, 4♠ onto 5♥, turns a winnable game into a lost one. */
const LAST_GOOD = { ...SPOILED, moves: SPOILED.moves.slice(0, 8) };
const LOSING_MOVE = SPOILED.moves[8];

test.use({ reducedMotion: 'reduce' });

const dealOnTable = (page) => Object.fromEntries(new URL(page.url()).searchParams);

test.describe('with the server stopped', () => {
  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.goOffline();
  });

  test('Can I still win? answers in every variant, and says that it peeks', async ({ player }) => {
    for (const variant of VARIANT_IDS) {
      await player.open({ ...WINNABLE, variant });
      await expect(player.coach).toBeHidden();
      await player.press('Can I still win?');
      await expect(player.coach).toContainText(`This game can ${variant === 'russian' ? 'no longer' : 'still'} be won`);
      await expect(player.coach).toContainText('looks at the hidden cards');
    }
  });

  test('the coach names the move that lost a game, and play goes on from before it', async ({ player }) => {
    await player.open(LAST_GOOD);
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('This game can still be won');
    await player.drag(LOSING_MOVE);
    await expect(player.coach).toBeHidden();
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('This game can no longer be won');

    await player.press('Where did I lose it?');
    await expect(player.coach).toContainText(/Move 9, 4♠ onto 5♥, lost it\. .+ kept the win\./);
    await player.expectPosition(reached(LAST_GOOD));
    await expectOutline(player.card('4S'), isMistakeRed);
    await player.press('Try again from here');
    await player.expectMoves(8);
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('This game can still be won');
  });

  test('a Russian deal that was lost from the start leads to winnable ones', async ({ player, page }) => {
    await player.open(HOPELESS);
    await expect(player.dialog('No more moves')).toBeVisible();
    await player.press('Where did I lose it?');
    await expect(player.coach).toContainText('This deal could not be won');
    await player.button('Deal only winnable games').click();
    await expect(page).not.toHaveURL(/seed=1&/);
    expect(dealOnTable(page).variant).toBe('russian');
    expect(solve(reached(dealOnTable(page)), { nodes: NORMAL_SEARCH }).verdict).toBe('winnable');
  });

  test('Easy, Medium and Hard deal ordinary numbers of that grade, proved winnable', async ({ player, page }) => {
    for (const grade of ['Easy', 'Medium', 'Hard']) {
      await player.set('Deals', grade);
      const before = page.url();
      await player.press('New game');
      await expect.poll(() => page.url()).not.toBe(before);
      expect(await player.line.textContent()).not.toContain('unavailable');
      const start = reached(dealOnTable(page));
      expect([gradeOf(start), solve(start, { nodes: NORMAL_SEARCH }).verdict]).toEqual([
        grade.toLowerCase(),
        'winnable',
      ]);
    }
  });

  test('a pasted link that names only a variant follows the Deals setting', async ({ player, page }) => {
    await player.set('Deals', 'Easy');
    await player.press('Enter deal number');
    await page.getByLabel('Deal number or link').fill('https://example.test/?variant=russian');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/variant=russian$/);
    const start = reached(dealOnTable(page));
    expect([gradeOf(start), solve(start, { nodes: NORMAL_SEARCH }).verdict]).toEqual(['easy', 'winnable']);
  });

  test('the indicator follows each turn, and never keeps an old answer', async ({ player, page }) => {
    const indicator = page.locator('.indicator');
    await player.open(LAST_GOOD);
    await expect(indicator).toBeHidden();
    await player.set('Winnable indicator', true);
    await expect(indicator).toHaveText('Winnable');
    const atTheMove = page.locator('[data-moves]').evaluate(
      (moves) =>
        new Promise((resolve) => {
          const read = () => resolve(document.querySelector('.indicator').textContent);
          new MutationObserver(read).observe(moves, { childList: true });
        }),
    );
    await player.drag(LOSING_MOVE);
    expect(await atTheMove).toBe('Checking');
    await expect(indicator).toHaveText('Lost');
    await player.press('Undo');
    await expect(indicator).toHaveText('Winnable');
  });

  test('Show me how pauses, steps, and plays to a win that sets no record', async ({ player, page }) => {
    const moves = async () => Number(await page.locator('[data-moves]').textContent());
    await player.open(WINNABLE);
    await player.press('Can I still win?');
    await player.button('Show me how').click();
    await player.button('Pause').click();
    const paused = await moves();
    await player.press('Step forward');
    await player.press('Step forward');
    await player.press('Step back');
    await page.waitForTimeout(1200);
    await player.expectMoves(paused + 1);

    await page.getByRole('combobox', { name: 'Speed' }).selectOption('Fast');
    await player.press('Play');
    await expect(player.dialog('You won')).toContainText('with help', { timeout: 90_000 });
    await player.press('Close');
    await player.set('Winnable indicator', true);
    await expect(page.locator('.indicator')).toBeHidden();
    await player.press('Review');
    await expect(player.button('Try again from here')).toBeDisabled();
    await player.press('Step back');
    await expect(player.button('Try again from here')).toBeEnabled();
    await player.press('Statistics');
    await expect(page.locator('[data-stat]')).toHaveText(['1', '1', '100', '1/1', '–', '–', '0', '0', '1']);
  });

  test('the player can take over from Show me how', async ({ player, page }) => {
    await player.open(WINNABLE);
    await player.press('Can I still win?');
    await player.button('Show me how').click();
    await expect(page.locator('[data-moves]')).not.toHaveText('0');
    await player.tapAt({ x: 10, y: 380 });
    await expect(player.button('Play')).toBeVisible();
    await player.press('Undo');
    await expect(player.coach).toBeHidden();
  });

  test('Review slides through a game by keyboard, marked, and leaves it as it was', async ({ player, page }) => {
    const slider = page.getByRole('slider', { name: 'Move' });
    await player.open({ ...SPOILED, moves: SPOILED.moves.slice(0, 10) });
    await player.press('Review');
    await expect(slider).toHaveAttribute('aria-valuetext', 'Move 10 of 10: lost');
    await slider.press('ArrowLeft');
    await expect(slider).toHaveAttribute('aria-valuetext', 'Move 9 of 10: lost');
    await slider.press('ArrowLeft');
    await expect(slider).toHaveAttribute('aria-valuetext', 'Move 8 of 10: winnable');
    await player.expectPosition(reached(LAST_GOOD));

    await slider.press('Escape');
    await player.expectPosition(reached({ ...SPOILED, moves: SPOILED.moves.slice(0, 10) }));
  });

  test('Review opens a game from Recent games, under its own name', async ({ player, page }) => {
    await player.open({ ...SPOILED, moves: [] });
    await player.drag(SPOILED.moves[0]);
    await player.press('New game');
    await player.press('Recent games');
    await player.dialog('Recent games').getByRole('button', { name: 'Review' }).click();
    await expect(player.coach).toContainText('Move 1 of 1: winnable');
    await expect(page.locator('.deal')).toHaveText('Yukon #65');
    await player.expectMoves(1);
    await player.press('Step back');
    await player.expectPosition(reached({ ...SPOILED, moves: [] }));
  });

  test('Statistics tells luck from skill, offers another try, and resets when confirmed', async ({ player, page }) => {
    const figure = (variant, name) => page.locator(`[data-variant="${variant}"] [data-stat="${name}"]`);
    for (const deal of [HOPELESS, SPOILED]) {
      await player.open({ ...deal, moves: [] });
      await player.drag(deal.moves[0]);
      await player.expectMoves(1);
    }
    await player.press('New game');
    await player.press('Statistics');
    await expect(figure('yukon', 'won-of-winnable')).toHaveText('0/1');
    await expect(figure('russian', 'won-of-winnable')).toHaveText('0/0');
    await expect(page.getByRole('img', { name: 'Oldest first: could not be won; lost, but winnable' })).toBeVisible();
    await player.press('Try Yukon #65 again');
    await player.expectPosition(reached({ ...SPOILED, moves: [] }));

    await player.press('Statistics');
    await player.button('Reset statistics').click();
    await player.press('Cancel');
    await expect(figure('russian', 'played')).toHaveText('1');
    await player.press('Reset statistics');
    await player.press('Reset');
    await expect(figure('russian', 'played')).toBeHidden();
  });
});

test.describe('when the worker is slow to start', () => {
  test.use({ serviceWorkers: 'block' });

  test('a player who does not wait for a proved deal is told that this one is not', async ({ player, page }) => {
    await player.open(WINNABLE);
    await player.set('Deals', 'Winnable');
    const held = [];
    await page.context().route('**/worker-*.js', (route) => held.push(route));
    await player.open('?variant=russian');
    await player.button('Cancel').click();
    await expect(player.line).toContainText('This deal is not proved winnable.');

    const stopgap = page.url();
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await player.press('Find one that is');
    await expect(page).not.toHaveURL(stopgap);
    expect(solve(reached(dealOnTable(page)), { nodes: NORMAL_SEARCH }).verdict).toBe('winnable');
  });
});

test.describe('when the worker fails', () => {
  test.use({ serviceWorkers: 'block' });

  test('the coach says that it is unavailable, and the game and its hints go on', async ({ player, page }) => {
    await page.context().route('**/worker-*.js', (route) => route.abort());
    await player.open({ variant: 'yukon', seed: '4' });
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('The coach is unavailable');
    await player.drag('5S-1');
    await player.press('Hint');
    await expect(player.line).toContainText('Move');

    await player.set('Deals', 'Winnable');
    await player.press('New game');
    await expect(player.line).toHaveText('The coach is unavailable, so this deal is not proved winnable.');
    await player.expectMoves(0);
  });
});
