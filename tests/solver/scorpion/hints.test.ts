import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/scorpion';
import { solve } from '../../../src/solver/solve';
import { dealPosition } from '../../../src/variants';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { play } from '../support/lines';
import { endings } from '../whole-runs/positions';

test('hints lead through a lost deal to where only shuffling is left, and say so', () => {
  const start = dealPosition({ variant: 'scorpion', seed: '1' });
  expect(solve(solver, start, { nodes: 1000 }).verdict).toBe('lost');
  const { moves, end } = followHints(solver, start, HABITS['first move']);
  expect(moves).toBeGreaterThan(0);
  expect(checkedAdvice(solver, end)).toEqual({ plans: [], stuck: true, chance: 0 });
});

test('with every card known, a hint wins whatever can be won', () => {
  const open = [...endings('scorpion', { count: 60, suits: 'SH', columns: 6, cutEvery: 3 })].filter(
    (position) => position.piles.every(({ down }) => down.length === 0) && solve(solver, position, {}).line.length > 0,
  );
  expect(open.length).toBeGreaterThan(2);
  for (const position of open) expect(isWon(play(position, checkedAdvice(solver, position).plans[0]))).toBe(true);
});

test('hints say that only shuffling is left just when it is so', () => {
  const answers = [...endings('scorpion', { count: 20, suits: 'SH', columns: 6, cutEvery: 4 })].flatMap((position) => {
    const isPossible = canMakeProgress(position, 60);
    if (isPossible === undefined) return [];
    const { plans, stuck } = checkedAdvice(solver, position);
    expect([plans.length > 0, stuck]).toEqual([isPossible, !isPossible]);
    return [isPossible];
  });
  expect(new Set(answers)).toEqual(new Set([true, false]));
});
