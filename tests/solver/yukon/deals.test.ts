import { describe, expect, test } from 'vitest';
import { GRADES } from '../../../src/engine/advice';
import { isWon } from '../../../src/engine/position';
import { easeOf } from '../../../src/solver/yukon/ease';
import { loadFixture, reached } from '../../fixtures/load';
import { findDeal, gradeOf, solve, YUKON_IDS } from './bound';
import { play } from './hints/follow';

/** Runs a search over the deal numbers from `first` on. */
function search(variant, kind, first) {
  let next = first;
  const steps = findDeal(variant, kind, () => String(next++));
  const progress = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { seed: step.value, progress };
    progress.push(step.value);
  }
}

describe.each(YUKON_IDS)('%s', (variant) => {
  test.each(['winnable', ...GRADES])('a deal that is %s is soon found, and can be won', (kind) => {
    const { seed, progress } = search(variant, kind, 50_001);
    const start = reached({ variant, seed });
    expect(isWon(play(start, solve(start, { nodes: 1_000_000 }).line))).toBe(true);
    if (kind !== 'winnable') expect(gradeOf(start)).toBe(kind);
    // A third of the winnable deals have each grade, but few Russian deals are winnable.
    expect(progress.at(-1)).toBeLessThan(variant === 'russian' ? 300 : 20);
  });
});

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
