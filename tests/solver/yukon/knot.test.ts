import { expect, test } from 'vitest';
import { findKnot } from '../../../src/solver/yukon/knot';
import { positionFromJson } from '../../../src/variants/from-json';
import { describeKnot } from '../../../src/words/knot';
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

test('a card that lies on its only host is not said to need it', () => {
  const position = positionFromJson({
    variant: 'russian',
    columns: [
      { down: ['TS', 'QS'], up: ['JS'] },
      { down: [], up: ['KS'] },
    ],
    foundations: { C: 13, S: 9, H: 13, D: 13 },
  });
  expect(describeKnot(position, findKnot(position))).toBe(
    'J♠ has nowhere else to go. It cannot go up before 10♠, which it covers.',
  );
});

testKnots('yukon');
