import { expect, test } from 'vitest';
import { waitingBaseCard } from '../../src/game/play/auto-move';
import { DEFAULT_SETTINGS } from '../../src/game/settings';
import { safeAutoMoveOffer } from '../../src/ui/coach/coaching';
import { describeControls } from '../../src/ui/dialogs/controls-help';
import { dealPosition } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { describeDeadEnd } from '../../src/words/dead-end';
import { describeNeighbours } from '../../src/words/finder';
import { describeMove } from '../../src/words/moves';
import { movesFrom } from '../fixtures/load';
import { tableFor } from '../game/table-for';

// Each of these sentences is true of Yukon, and has to differ in some other game.

const dealOf = (variant) => dealPosition({ variant, seed: '1' });
const table = (variant, ups, rest = {}) =>
  positionFromJson({
    variant,
    columns: ups.map((up) => ({ down: [], up: up.split(' ') })),
    foundations: { C: 0, S: 0, H: 0, D: 0 },
    ...rest,
  });

test.each([
  [table('spider-1', ['9S', 'TS', '4S']), '9S1-2', '9♠ onto 10♠'],
  [table('spider-1', ['9S', 'TS', '9S']), '9S3-2', '9♠ from column 3 onto 10♠'],
  [table('spider-1', ['9S', 'TS', 'TS']), '9S1-3', '9♠ onto 10♠ in column 3'],
  [table('forty-thieves', ['AS'], { waste: ['AS'] }), 'ASW-F', 'A♠ from the waste to its foundation'],
])('%#: with two decks a move names its piles, where the cards alone would not tell', (position, move, words) => {
  expect(describeMove(position, movesFrom(position, move)[0])).toBe(words);
});

test('the finder tells of a card that is buried in the waste', () => {
  const position = table('klondike', ['9C', 'TH', '8H', '8D'], { waste: ['TD', '2C'] });
  expect(describeNeighbours(position, '9C')).toBe('9♣ goes on 10♥, 10♦ and takes 8♥, 8♦. In the waste: 10♦.');
});

test('No more moves speaks of the stock only where it can be drawn from', () => {
  expect(describeDeadEnd(dealOf('yukon'), 'no-moves')).toBe('No card can move from here.');
  expect(describeDeadEnd(dealOf('canfield'), 'no-moves')).toContain('Going round the stock does not help.');
});

test('only a card in a column is said to wait because it can hold another', () => {
  expect(waitingBaseCard(table('canfield', ['7C'], { base: 7 }))).toBe('7C');
  expect(waitingBaseCard(table('canfield', ['2C'], { base: 7, reserve: ['7C'] }))).toBeUndefined();
});

test.each([
  ['yukon', true],
  ['spider', false],
  ['scorpion', false],
])('in %s, help and the coach speak of single cards going up: %s', (variant, speaks) => {
  expect(describeControls(dealOf(variant), DEFAULT_SETTINGS).join().includes('right-click')).toBe(speaks);
  expect(Boolean(safeAutoMoveOffer(tableFor(dealOf(variant), { autoMove: 'low' })))).toBe(speaks);
});
