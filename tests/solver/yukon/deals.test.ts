import { describe, expect, test } from 'vitest';
import { loadFixture } from '../../fixtures/load';
import { search, testDealFinder } from './deals-checks';

describe('yukon', () => testDealFinder('yukon'));

test('passes over the lost deals, and pauses after each so that it can be cancelled', () => {
  const { lost } = loadFixture('verdicts').find(({ variant }) => variant === 'russian');
  const { seed, progress } = search('russian', 'winnable', 1);
  const tried = Array.from({ length: Number(seed) }, (_, index) => index + 1);
  expect(tried.filter((number) => !lost.map(Number).includes(number))).toEqual([Number(seed)]);
  expect([...new Set(progress)]).toEqual(tried);
});
