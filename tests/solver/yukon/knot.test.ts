import { expect, test } from 'vitest';
import { applyMove, legalMoves } from '../../../src/engine/rules';
import { describeKnot } from '../../../src/game/words/knot';
import { findKnot } from '../../../src/solver/yukon/knot';
import { positionFromJson } from '../../../src/variants/from-json';
import { YUKON_IDS } from './bound';
import { latePositions } from './late-positions';

const LIMIT = 150;

test('a knot is put in a sentence', () => {
  const position = positionFromJson({
    variant: 'yukon',
    columns: [
      { down: ['JS', 'KH', 'KD'], up: ['QS'] },
      { down: [], up: ['KS'] },
    ],
    foundations: { C: 13, S: 10, H: 12, D: 12 },
  });
  expect(describeKnot(position, findKnot(position))).toBe(
    'Q♠ can only go on K♥ or K♦, and both lie beneath it. It cannot go up before J♠, which it covers.',
  );
});

test.each(YUKON_IDS)(
  'in %s, no moves take a knot’s card off the one beneath, or uncover the card it waits for',
  (variant) => {
    const knotted = [...latePositions(variant, 400)].filter(findKnot).slice(0, 6);
    expect(knotted.length).toBeGreaterThan(2);
    for (const start of knotted) {
      const { card, awaited } = findKnot(start);
      const beneath = ({ piles }) => {
        const column = piles.map(({ down, up }) => [...down, ...up]).find((cards) => cards.includes(card));
        return column[column.indexOf(card) - 1];
      };
      const seen = new Map([['', start]]);
      for (const position of seen.values()) {
        expect(beneath(position)).toBe(beneath(start));
        expect(position.piles.map(({ up }) => up.at(-1))).not.toContain(awaited);
        for (const move of seen.size < LIMIT ? legalMoves(position) : []) {
          const next = applyMove(position, move);
          seen.set(JSON.stringify(next.piles), seen.get(JSON.stringify(next.piles)) ?? next);
        }
      }
    }
  },
);
