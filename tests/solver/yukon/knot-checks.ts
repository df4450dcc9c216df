import { expect, test } from 'vitest';
import { applyMove, legalMoves } from '../../../src/engine/rules';
import { findKnot } from '../../../src/solver/yukon/knot';
import { latePositions } from './late-positions';

const LIMIT = 150;

export function testKnots(variant) {
  test(`in ${variant}, no moves take a knot’s card off the one beneath, or uncover the card it waits for`, () => {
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
  });
}
