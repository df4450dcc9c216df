import { expect, test } from 'vitest';
import { improvementIn } from '../../src/game/records/improvement';

const result = (at, review, variant = 'yukon') => ({
  id: String(at),
  variant,
  seed: '1',
  playedAt: at,
  endedAt: at,
  review: { decisions: 9, luck: 0, kinds: {}, ...review },
});

test('the later games of a variant are held against the earlier, and the commonest mistakes are named', () => {
  const results = [
    result(1, { accuracy: 0.5, luck: 0.4, kinds: { other: 9, 'went-up': 1 } }),
    result(2, { accuracy: 0.7, kinds: { 'missed-gap': 2 } }),
    result(3, { accuracy: 0.1 }, 'spider'),
    result(4, { accuracy: 1, decisions: 0 }),
    result(5, { accuracy: 0.75, kinds: { 'missed-gap': 1 } }),
    result(6, { accuracy: 1 }),
  ];
  expect(improvementIn(results, 'yukon')).toMatchObject({
    halves: [0.6, 0.875],
    meanLuck: 0.1,
    kinds: [
      ['missed-gap', 3],
      ['went-up', 1],
      ['other', 9],
    ],
  });
  expect(improvementIn(results, 'freecell')).toBeUndefined();
});
