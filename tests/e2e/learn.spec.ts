import { readFileSync } from 'node:fs';
import { formatMove } from '../../src/engine/notation';
import { legalMoves } from '../../src/engine/rules';
import { reached } from '../fixtures/load';
import { dealOnTable, LAST_GOOD, LOSING_MOVE } from './support/coached-games';
import { expect, test } from './support/test';

const asset = (name) => JSON.parse(readFileSync(new URL(`../../assets/${name}.json`, import.meta.url), 'utf8'));
const [FIRST_PUZZLE] = asset('puzzles');

test('a first visit is dealt an Easy game, and offers lessons that leave it alone, with the server stopped', async ({
  player,
  page,
}) => {
  await player.open();
  await player.goOffline();
  expect(asset('first-deals').yukon).toContain(Number(dealOnTable(page).seed));
  const dealt = await player.piles();
  await expect(player.line).toContainText('Ready to play offline. New to this game?');
  await expect(page.locator('.grade')).toHaveText('Easy');
  await player.tapOn(player.button('Take the lessons'));
  await expect(player.coach).toContainText('move 9♣ onto 10♥');
  await player.drag('9C-3');
  await expect(player.coach).toContainText('Well done');
  await player.press('Next lesson');

  await player.tap('7H');
  await expect(player.coach).toContainText('That was legal, but try this: 7♦ onto 8♠');
  await player.expectIn(2, '7H');
  // As a screen reader presses them.
  for (const name of [/^7 of diamonds/, /^8 of spades/])
    await page.getByRole('button', { name }).dispatchEvent('click');
  await expect(player.coach).toContainText('Well done');
  await player.press('Close coach');
  await expect.poll(() => player.piles()).toEqual(dealt);

  await player.reload();
  await player.press('Learn');
  await expect(player.dialog('Learn').getByText('Done')).toHaveCount(2);
  await expect(player.line).not.toContainText('New to this game?');
  await player.press('Close');
  await player.press('Recent games');
  await expect(player.dialog('Recent games').getByRole('listitem')).toHaveCount(0);
});

test('a newcomer to Russian is told the odds, and offered winnable deals', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '4' });
  await player.drag('5S-1');
  await player.open({ variant: 'russian', seed: '1' });
  await expect(page.getByText('Few Russian deals can be won: about 7 in 100.')).toBeVisible();
  await expect(player.button('Back to it')).toBeVisible();
  await player.press('Deal only winnable games');
  await expect.poll(() => dealOnTable(page).seed).not.toBe('1');
  await expect(page.getByText('Few Russian deals')).toBeHidden();
});

test('the odds can be dismissed, and the deal stays', async ({ player, page }) => {
  await player.open({ variant: 'scorpion', seed: '5' });
  await player.tapOn(page.locator('.advice').getByRole('button', { name: 'Dismiss' }));
  await expect(page.getByText('Few Scorpion deals')).toBeHidden();
  expect(dealOnTable(page).seed).toBe('5');
});

test('a puzzle shows how a wrong try goes wrong, is solved by keyboard, and has a link that spares the game', async ({
  player,
  page,
}) => {
  const { answers } = FIRST_PUZZLE;
  const wrong = legalMoves(reached(FIRST_PUZZLE))
    .map(formatMove)
    .find((move) => !answers.includes(move));
  await player.open({ variant: 'yukon', seed: '4' });
  await player.goOffline();
  await player.drag('5S-1');
  await player.press('Learn');
  await player.press('Next puzzle');
  await player.expectPosition(reached(FIRST_PUZZLE));
  await player.press('Share puzzle');
  await player.open(new URL(await page.getByLabel('Link to the puzzle').inputValue()).search);

  await expect(player.coach).toContainText('Find the move that keeps the win.');
  await player.drag(wrong);
  await expect(player.coach).toContainText(/No: .* loses\.\s*(.* can(not| only)|.* no way forward)/);
  await player.press('Try again');
  const [card, to] = answers[0].split('-');
  await player.card(card).press('Enter');
  await (to === 'F' ? await player.foundationFor(card) : player.pile(to)).getByRole('button').last().press('Enter');
  await expect(player.coach).toContainText('keeps the win.');
  await expect(player.button('Next puzzle')).toBeVisible();

  await player.press('Close coach');
  await player.expectIn(1, '5S');
  await player.press('Learn');
  await expect(player.dialog('Learn')).toContainText(/1 of \d+ solved/);
});

test('after Try again from here Hint keeps to the coach’s win, through a reload', async ({ player }) => {
  await player.open({ ...LAST_GOOD, moves: [...LAST_GOOD.moves, LOSING_MOVE] });
  await player.goOffline();
  await player.press('Can I still win?');
  await player.press('Where did I lose it?');
  await expect(player.coach).toContainText(/its chance was [\d.]+%, and the best move’s [\d.]+%/);
  await player.press('Try again from here');
  for (let press = 0; press < 4; press++) {
    if (press === 2) await player.reload();
    await player.press('Hint');
    await expect(player.line).toContainText(/^Move (?!4♠ onto 5♥).*sees the hidden cards/);
  }
});

test('an answer that was shown is not solved, a puzzle can be skipped, and a hopeless one says so', async ({
  player,
}) => {
  await player.open({ variant: 'yukon', seed: '4' });
  await player.press('Learn');
  await player.press('Next puzzle');
  await player.press('Show the answer');
  await player.drag(FIRST_PUZZLE.answers[0]);
  await expect(player.coach).toContainText('You saw the answer');
  await player.press('Next puzzle');
  await expect(player.coach).toContainText('Puzzle 2 of');
  await player.press('Skip');
  await expect(player.coach).toContainText('Puzzle 3 of');
  await player.press('Learn');
  await expect(player.dialog('Learn')).toContainText(/\d+ puzzles, the easiest first/);

  await player.open('?seed=1&variant=russian&puzzle=1');
  await expect(player.coach).toContainText('This position cannot be won');
});
