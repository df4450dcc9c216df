import { expect, test } from 'vitest';
import { solver } from '../../../src/solver/freecell';
import { solve } from '../../../src/solver/solve';
import { reached } from '../../fixtures/load';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { latePositions } from '../support/lines';

test.each(Object.keys(HABITS))('hints win when followed by: %s', (habit) => {
  const seed = String(1 + Object.keys(HABITS).indexOf(habit));
  expect(followHints(solver, reached({ variant: 'freecell', seed }), HABITS[habit]).won).toBe(true);
});

test('a win that the solver finds is certain', () => {
  expect(checkedAdvice(solver, reached({ variant: 'freecell', seed: '1' })).chance).toBe(1);
});

test('asking again offers other first moves', () => {
  const counts = ['1', '2', '3', '4'].map(
    (seed) => checkedAdvice(solver, reached({ variant: 'freecell', seed })).plans.length,
  );
  expect(Math.max(...counts)).toBeGreaterThan(1);
});

test('in a lost game hints offer what progress is left, and then say that there is none', () => {
  const positions = [...latePositions(solver, 'freecell', { count: 150, movesLeft: 120, strays: 8 })];
  const lost = positions.filter((position) => solve(solver, position, { nodes: 1000 }).verdict === 'lost');
  const offers = lost.map((position) => {
    const { plans, stuck, chance } = checkedAdvice(solver, position);
    expect(chance).toBe(0);
    const isPossible = canMakeProgress(position, 20_000);
    expect([plans.length > 0, stuck]).toEqual([isPossible, !isPossible]);
    expect(checkedAdvice(solver, followHints(solver, position, HABITS['first move']).end).stuck).toBe(true);
    return isPossible;
  });
  expect(new Set(offers)).toEqual(new Set([true, false]));
});

test('hints do not commit to a position that is too large to prove lost', () => {
  expect(followHints(solver, reached({ variant: 'freecell', seed: '178' }), HABITS['whole plan']).won).toBe(true);
});
