import { expect, test } from 'vitest';
import { describeKnot } from '../../../src/game/words/knot';
import { findKnot } from '../../../src/solver/yukon/knot';
import { positionFromJson } from '../../../src/variants/from-json';
import { testKnots } from './knot-checks';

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

testKnots('yukon');
