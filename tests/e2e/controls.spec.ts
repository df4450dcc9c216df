import { loadFixture, reached } from '../fixtures/load';
import { DEAL } from './support/saved-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

const AFTER_FIRST_TURN = reached({ ...DEAL, moves: ['5S-1', 'AD-F'] });

async function playFirstTurn(player) {
  await player.open(DEAL);
  await player.drag('5S-1');
  await player.expectPosition(AFTER_FIRST_TURN);
}

test('Undo takes back a move with its auto-move and turn-up, and Redo brings them back', async ({ player }) => {
  await playFirstTurn(player);
  await player.expectMoves(1);
  await player.press('Undo');
  await player.expectPosition(reached(DEAL));
  await expect(player.button('Undo')).toBeDisabled();
  await player.press('Redo');
  await player.expectPosition(AFTER_FIRST_TURN);
  await expect(player.button('Redo')).toBeDisabled();
});

test('the clock starts at the first move, and Restart zeroes it but keeps Redo', async ({ player, page }) => {
  const time = page.locator('[data-time]');
  await installClock(page);
  await player.open(DEAL);
  await page.clock.fastForward(5000);
  await expect(time).toHaveText('0:00');
  await player.drag('5S-1');
  await page.clock.fastForward(5000);
  await expect(time).not.toHaveText('0:00');

  await player.press('Restart this deal');
  await player.expectPosition(reached(DEAL));
  await expect(time).toHaveText('0:00');
  await player.press('Redo');
  await player.expectPosition(AFTER_FIRST_TURN);
});

test('New game deals afresh without asking, and offers the way back', async ({ player, page }) => {
  await playFirstTurn(player);
  await player.press('New game');
  await player.expectMoves(0);
  await expect(page).toHaveURL(/\?seed=(?!4&)\d{1,9}&variant=yukon$/);
  await player.press('Back to it');
  await player.expectPosition(AFTER_FIRST_TURN);
});

test('Recent games resumes a game, or plays its deal again', async ({ player }) => {
  await playFirstTurn(player);
  await player.press('New game');
  await player.press('Recent games');
  await expect(player.dialog('Recent games').getByRole('listitem')).toContainText(['Yukon #4 Unfinished']);
  await player.press('Resume');
  await player.expectPosition(AFTER_FIRST_TURN);

  await player.press('Recent games');
  await player.dialog('Recent games').getByRole('button', { name: 'Play again' }).click();
  await player.expectPosition(reached(DEAL));
});

test('Share copies the deal’s link, or the position’s with its auto-moves', async ({ player, page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await playFirstTurn(player);
  await player.press('Share');
  await player.press('Share this deal');
  await expect.poll(clipboard).toBe(`${site.url}?seed=4&variant=yukon`);
  await player.press('Share this position');
  await expect.poll(clipboard).toBe(`${site.url}?seed=4&variant=yukon&moves=5S-1.AD-F`);
});

test('auto-move can be switched off', async ({ player }) => {
  await player.open(DEAL);
  await player.set('Auto-move to foundations', 'Off');
  await player.drag('5S-1');
  await player.expectPosition(reached({ ...DEAL, moves: ['5S-1'] }));
});

test('the first Ace that waits in Roslin says why, and offers the other setting', async ({ player }) => {
  await player.open({ variant: 'roslin', seed: '4' });
  await player.drag('5S-1');
  await expect(player.line).toContainText('A♦ waits: it can still hold another card. Tap it to send it up.');
  await player.press('Auto-move low cards too');
  await expect(player.line).toContainText('can, rarely, cost a game');
  await player.drag('8H-4');
  await player.expectIn('FD', 'AD');
});

test('No more moves opens by itself, and Undo leads out of it', async ({ player }) => {
  const end = loadFixture('dead-ends').find(({ kind }) => kind === 'no-moves');
  await player.open(end);
  await expect(player.dialog('No more moves')).toBeVisible();
  await player.press('Undo');
  await player.expectMoves(end.moves.length - 1);
});
