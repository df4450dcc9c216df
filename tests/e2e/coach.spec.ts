import { reached } from '../fixtures/load';
import { LAST_GOOD, LOSING_MOVE, WINNABLE } from './support/coached-games';
import { expectOutline, isMistakeRed } from './support/pixels';
import { expect, test } from './support/test';

test.describe('with the server stopped', () => {
  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.goOffline();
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
    await expect(player.coach).toContainText(/Move 9, 4♠ onto 5♥, lost it\. This kept the win: /);
    await player.expectPosition(reached(LAST_GOOD));
    await expectOutline(player.card('4S'), isMistakeRed);
    await player.press('Try again from here');
    await player.expectMoves(8);
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('This game can still be won');
  });

  test('the coach speaks of hidden cards only in a game that has them', async ({ player }) => {
    await player.open({ variant: 'freecell', seed: '1' });
    await player.press('Can I still win?');
    await expect(player.coach).toContainText(/can still be won.*sees what you see/);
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
});

test.describe('when the worker fails', () => {
  test.use({ serviceWorkers: 'block' });

  test('the coach says that it is unavailable, the game goes on, and hints come back with the worker', async ({
    player,
    page,
  }) => {
    await page.context().route('**/worker-*.js', (route) => route.abort());
    await player.open({ variant: 'yukon', seed: '4' });
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('The coach is unavailable');
    await player.drag('5S-1');
    await player.press('Hint');
    await expect(player.line).toContainText('Hints are unavailable');

    await player.set('Deals', 'Winnable');
    await player.press('New game');
    await expect(player.line).toHaveText('The coach is unavailable, so this deal is not proved winnable.');
    await player.expectMoves(0);

    await page.context().unroute('**/worker-*.js');
    await player.press('Hint');
    await expect(player.line).toContainText('Move');
  });
});
