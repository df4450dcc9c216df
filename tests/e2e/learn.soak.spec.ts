import { reached } from '../fixtures/load';
import { dealOnTable, WINNABLE } from './support/coached-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

/** After 5♠ to column 3, Hint finds a dozen more moves. */
const SLOW_LOSS = `?seed=100067&variant=canfield&puzzle=1&moves=2C-F.S.S.S.S.S.S.S.S.3C-F.4C-F.S.S.3H-1.2D-F.S.S.S.S.S.S.S.S.S.S.S.3D-F.S.4D-F.S.S.S.S.S.S.S.5D-F.2H-F.3H-F.S.S.S.S.S.S.S.S.S.S.S.9C-4`;

test('a wrong try at a puzzle is played out until a dialog covers it, or the player takes it back', async ({
  player,
  page,
}) => {
  await installClock(page);
  await player.open(SLOW_LOSS);
  await expect(player.coach).toContainText('Find the move that keeps the win.');
  await player.drag('5S-3');
  await expect(page.locator('[data-moves]')).not.toHaveText(/^[01]$/);

  await player.press('Menu');
  await expect(player.dialog('Menu')).toBeVisible();
  const covered = Number(await page.locator('[data-moves]').textContent());
  await page.clock.runFor(3000);
  await player.expectMoves(covered);
  await player.press('Close');

  await expect(async () => {
    await page.keyboard.press('u');
    expect(await page.locator('[data-moves]').textContent()).toBe('1');
  }).toPass({ intervals: [0] });
  await page.clock.runFor(3000);
  await player.expectMoves(1);
  await expect(player.coach).toContainText(/No: 5♠ .* loses\./);
  await expect(player.coach).not.toContainText('Watch how it goes.');
});

test('in a lesson of another game, Variant shows that game, but a number and New game deal the player’s own', async ({
  player,
  page,
}) => {
  await player.open(WINNABLE);
  await player.press('Learn');
  await player.click(page.getByText(/^All \d+ lessons$/));
  await player.press('FreeCell: Use a cell');
  await player.press('Menu');
  await expect(page.getByLabel('Variant')).toHaveValue('freecell');
  await player.press('Enter deal number');
  await expect(player.dialog('Enter deal number')).toContainText('A number deals Yukon.');
  await player.press('Close');
  await player.press('New game');
  await expect.poll(() => dealOnTable(page).seed).not.toBe(WINNABLE.seed);
  expect(dealOnTable(page).variant).toBe('yukon');
});

test('a change of Deals leaves a lesson open, and its offer deals the lesson’s game', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '4' });
  await player.press('Learn');
  await player.click(page.getByText(/^All \d+ lessons$/));
  await player.press('Russian: One place for each card');
  await player.set('Deals', 'Easy');
  await expect(player.coach).toContainText('find the one place for 9♣');
  await player.set('Deals', 'Any deal');
  await player.press('How to play');
  await player.press('Deal only winnable games');
  await expect.poll(() => dealOnTable(page).variant).toBe('russian');
});

test('Back closes a dialog, then a puzzle or a review, and only then leaves', async ({ player, page }) => {
  const back = () => page.evaluate('history.back()');
  await player.open(WINNABLE);
  await player.press('Learn');
  await player.press('Next puzzle');
  await expect(player.coach).toContainText('Puzzle 1 of');
  await player.press('Menu');
  await player.dialog('Menu').waitFor();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(player.coach).toBeVisible();
  await back();
  await expect(player.coach).toBeHidden();
  await player.expectPosition(reached(WINNABLE));

  await player.press('Review');
  await expect(player.coach).toContainText('The deal');
  await back();
  await expect(player.coach).toBeHidden();
  await back();
  await expect(page).toHaveURL('about:blank');
});

test('the warning of Russian’s odds stays out of a lesson', async ({ player, page }) => {
  await installClock(page);
  await player.open({ variant: 'yukon', seed: '4' });
  await player.drag('5S-1');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await player.press('Menu');
  await page.getByLabel('Variant').selectOption('russian');
  await expect(player.line).toContainText('Your unfinished Yukon game is saved.');
  await player.press('Learn');
  await player.press('Russian: One place for each card');
  await expect(player.coach).toContainText('find the one place for 9♣');
  await page.clock.runFor(3000);
  await expect(player.page.getByText('Few Russian deals')).toBeHidden();
});

test('Learn keeps its buttons in place while it looks for blunders', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '4' });
  await player.drag('5S-1');
  await player.press('New game');
  await player.press('Learn');
  const heightWith = (text) =>
    page.locator('.learn .searching').evaluate((line, words) => {
      line.textContent = words;
      return line.closest('.body').scrollHeight;
    }, text);
  expect(await heightWith('Looking for blunders in your latest games: 10 of 30.')).toBe(await heightWith(''));
});
