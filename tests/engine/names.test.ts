import { expect, test } from 'vitest';
import { counted, withCommas } from '../../src/engine/names';

test.each([0, 7, 999, 1000, 20_000, 123_456, 1_234_567])('%i is written as in English', (count) => {
  expect(withCommas(count)).toBe(count.toLocaleString('en'));
});

test('a count takes the plural unless it is one', () => {
  expect([0, 1, 5000].map((count) => counted(count, 'move'))).toEqual(['0 moves', '1 move', '5,000 moves']);
});
