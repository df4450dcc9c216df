import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK, rankOf, SUITS, suitOf } from '../../src/engine/card';
import { dealPosition, parseSeed } from '../../src/engine/deal';
import { formatMove, formatMoves, parseMove, splitMoves } from '../../src/engine/notation';
import { explainFault } from '../../src/engine/refusal';
import { faultOf, legalMoves } from '../../src/engine/rules';
import { safeHeights } from '../../src/engine/safety';
import { VARIANT_IDS } from '../../src/engine/variants';
import { after, unwrap } from '../fixtures/load';
import { randomGames, SEEDED } from '../fixtures/random-games';

test('every position holds each of the 52 cards once', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      for (const { columns, foundations } of positions) {
        const banked = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
        const cards = [...banked, ...columns.flatMap(({ down, up }) => [...down, ...up])];
        expect(cards.sort()).toEqual([...DECK].sort());
        expect(columns.filter(({ down, up }) => down.length > 0 && up.length === 0)).toEqual([]);
      }
    }),
    SEEDED,
  );
});

test('notation round-trips, move by move and as a line', () => {
  fc.assert(
    fc.property(randomGames, ({ deal, moves, positions }) => {
      for (const move of moves) expect(unwrap(parseMove(formatMove(move)))).toEqual(move);
      expect(after(dealPosition(deal), splitMoves(formatMoves(moves)))).toEqual(positions.at(-1));
    }),
    SEEDED,
  );
});

test('every move is either listed as legal or refused with a sentence', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      const position = positions.at(-1);
      const legal = legalMoves(position).map(formatMove);
      for (const move of DECK.flatMap((card) => ['F', 0, 1, 2, 3, 4, 5, 6, 7].map((to) => ({ card, to })))) {
        const fault = faultOf(position, move);
        expect(legal.includes(formatMove(move))).toBe(fault === undefined);
        if (fault) expect(explainFault(position, move, fault)).toMatch(/^\S.*\.$/);
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test.each([
  ['yukon', '7H', { C: 6, S: 6, H: 5, D: 5 }],
  ['ukrainian', '7H', { C: 6, S: 6, H: 0, D: 0 }],
  ['russian', '7H', { C: 0, S: 0, H: 6, D: 0 }],
  ['moosehide', '7H', { C: 6, S: 6, H: 0, D: 6 }],
  ['brisbane', '7H', { C: 6, S: 6, H: 6, D: 6 }],
  ['roslin', '7H', { C: 8, S: 8, H: 0, D: 0 }],
  ['roslin', 'KH', { C: 12, S: 12, H: 0, D: 0 }],
  ['alaska', '7H', { C: 0, S: 0, H: 8, D: 0 }],
  ['alaska', 'KH', { C: 0, S: 0, H: 12, D: 0 }],
])('in %s, %s is safe once the foundations reach %o', (variant, card, heights) => {
  expect(safeHeights(variant, card)).toEqual(heights);
});

test('an Ace is safe at once, except where a Two can land on it', () => {
  const isFree = (variant) => SUITS.every((suit) => safeHeights(variant, 'AS')[suit] === 0);
  expect(VARIANT_IDS.filter((variant) => !isFree(variant))).toEqual(['roslin', 'alaska']);
});

test('deal numbers keep all twenty digits, and no more', () => {
  expect(unwrap(parseSeed('99999999999999999999'))).toBe('99999999999999999999');
  expect(parseSeed('100000000000000000000').error).toContain('21 digits');
});
