import { expect, test } from 'vitest';
import { replay } from '../../src/engine/notation';
import { variantOf } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { helpFor } from '../../src/variants/help';
import { describeBadLine } from '../../src/words/faults';

const table = (variant, ups, rest = {}) =>
  positionFromJson({
    variant,
    columns: ups.map((up) => ({ down: [], up: up.split(' ').filter(Boolean) })),
    foundations: { C: 1, S: 0, H: 0, D: 0 },
    ...rest,
  });
const FULL = ['KC', 'KS', 'KH', 'KD', '2S', '2H'];

test.each([
  [table('russian', ['6C']), '6C-F', 'The clubs foundation needs 2♣ next.'],
  [table('yukon', ['2S KH', 'JH']), 'KH-2', 'A King needs an empty column.'],
  [table('roslin', ['KH', 'JH']), 'KH-2', 'K♥ needs a card one rank higher or lower, of the other colour, not J♥.'],
  [table('canfield', ['KH', 'JH']), 'KH-2', 'K♥ needs a card one rank higher, of the other colour, not J♥.'],
  [table('roslin', ['2H']), 'AC-1', 'Foundations are one-way here.'],
  [table('yukon', ['2H']), 'S', 'This game has no stock.'],
  [
    table('freecell', ['9C 8H 7S', 'TH', ...FULL], { cells: ['3C', '4C', '5C', null] }),
    '9C-2',
    'Only 2 cards can move at once, not 3, with 1 free cell and 0 empty columns.',
  ],
  [
    table('spider', ['KC QC JC TC 9C 8C 7C 6C 5C 4C'], { stock: ['2C'] }),
    'S',
    'The stock does not deal while a column is empty.',
  ],
  [
    table('spider', ['9C'], { stock: ['2C'] }),
    'S',
    'The stock does not deal while a column is empty, and too few cards are left to fill them all.',
  ],
  [table('spider', ['9C 8H', 'TH']), '9C1-2', '9♣ cannot lift: only a run of one suit moves together.'],
])('%#: a refusal names its cause', (position, move, reason) => {
  expect(describeBadLine(replay(position, [move]).error)).toBe(`Move 1, ${move}, is illegal: ${reason}`);
});

test('only a game in which it can help has the tip that a card can come back', () => {
  const hasTip = (id) => helpFor(variantOf(id)).tips.some((tip) => tip.includes('come back'));
  expect(['yukon', 'russian', 'roslin'].filter(hasTip)).toEqual(['yukon']);
});
