import { describe, expect, test } from 'vitest';
import { range } from '../../../src/variants/shared/dealing';
import { loadFixture } from '../../fixtures/load';
import { solve, solveInSlices } from './bound';
import { deal, testVerdicts } from './solve-checks';

describe.each(loadFixture('verdicts'))('$variant', (reference) => {
  // Few Russian deals can be won, but they are quick to decide.
  testVerdicts(reference, range(1, reference.variant === 'russian' ? 60 : 8), 1);
});

test.each([
  ['yukon', 64],
  ['yukon', 185],
  ['yukon', 671],
  ['yukon', 1000],
  ['alaska', 276],
])('a relaxed game refutes %s deal %i, which is too large to exhaust', (variant, seed) => {
  expect(solve(deal(variant, seed), { nodes: 30_000 }).verdict).toBe('lost');
});

describe('a budget that runs out', () => {
  const hard = deal('yukon', 3649);

  test.each([{ nodes: 0 }, { nodes: 20_000 }, { ms: 0 }])('of %o gives unknown', (budget) => {
    expect(solve(hard, budget)).toMatchObject({ verdict: 'unknown', line: [] });
  });

  test('is kept to within one expansion', () => {
    expect(solve(hard, { nodes: 10_000 }).nodes).toBeLessThan(10_050);
  });
});

test('searches that take turns give the answers that they give alone', () => {
  const starts = [deal('yukon', 185), deal('roslin', 3), deal('alaska', 4)];
  const searches = starts.map((start) => solveInSlices(start, { nodes: 10_000 }));
  const answers = [];
  while (Object.keys(answers).length < starts.length) {
    searches.forEach((search, index) => {
      const { done, value } = search.next();
      if (done) answers[index] ??= value;
    });
  }
  expect(answers).toEqual(starts.map((start) => solve(start, { nodes: 10_000 })));
});
