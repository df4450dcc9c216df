import { describe, expect, test } from 'vitest';
import { easeOf } from '../../../src/solver/yukon/ease';
import { loadFixture, reached } from '../../fixtures/load';
import { search, testDealFinder } from './deals-checks';

describe('yukon', () => testDealFinder('yukon'));

test('passes over the lost deals, and pauses after each so that it can be cancelled', () => {
  const { lost } = loadFixture('verdicts').find(({ variant }) => variant === 'russian');
  const { seed, progress } = search('russian', 'winnable', 1);
  const tried = Array.from({ length: Number(seed) }, (_, index) => index + 1);
  expect(tried.filter((number) => !lost.map(Number).includes(number))).toEqual([Number(seed)]);
  expect([...new Set(progress)]).toEqual(tried);
});

test('a deal always measures the same, and deals differ', () => {
  const measure = () => ['1', '2', '3'].map((seed) => easeOf(reached({ variant: 'yukon', seed })));
  const eases = measure();
  expect(measure()).toEqual(eases);
  expect(new Set(eases).size).toBe(3);
  expect(eases.every((ease) => ease > 0 && ease <= 1)).toBe(true);
});
