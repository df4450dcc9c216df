import { expect, test } from 'vitest';
import { GRADES } from '../../../src/engine/advice';
import { isWon } from '../../../src/engine/position';
import { kindOnOffer } from '../../../src/variants/grades';
import { reached } from '../../fixtures/load';
import { play } from '../support/lines';
import { findDeal, gradeOf, solve } from './bound';

/** Runs a search over the deal numbers from `first` on. */
export function search(variant, kind, first) {
  let next = first;
  const steps = findDeal(variant, kind, () => String(next++));
  const progress = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { seed: step.value, progress };
    progress.push(step.value);
  }
}

export function testDealFinder(variant) {
  test.each(['winnable', ...GRADES])('a deal that is %s is soon found, and can be won', (kind) => {
    const { seed, progress } = search(variant, kind, 50_001);
    const start = reached({ variant, seed });
    expect(isWon(play(start, solve(start, { nodes: 1_000_000 }).line))).toBe(true);
    if (kindOnOffer(variant, kind) !== 'winnable') expect(gradeOf(start)).toBe(kind);
    // A third of the winnable deals have each grade, but few Russian deals are winnable.
    expect(progress.at(-1)).toBeLessThan(variant === 'russian' ? 300 : 20);
  });
}
