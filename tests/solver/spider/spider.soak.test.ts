import { expect, test } from 'vitest';
import { countCards } from '../../../src/engine/pile';
import { hideUnknown } from '../../../src/engine/position';
import { applyMove } from '../../../src/engine/rules';
import { solve } from '../../../src/solver/solve';
import { solver } from '../../../src/solver/spider';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { RelaxedGame } from '../../../src/solver/spider/relaxed-game';
import { dealPosition } from '../../../src/variants';
import { auditVerdicts } from '../support/audits';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { auditRelaxedGame, dealtOut } from './checks';

test('verdicts agree with an unpruned search over the engine', () => {
  const { winnable, lost } = auditVerdicts(solver, dealtOut(80), { limit: 200, nodes: 1000 });
  expect(Math.min(winnable, lost)).toBeGreaterThan(5);
});

test.each(['win', 'progress'])('the relaxed game rules out no %s that can be had', (goal) => {
  const { hopeless, reached } = auditRelaxedGame(dealtOut(300), goal, 1500);
  expect(Math.min(hopeless, reached)).toBeGreaterThan(20);
});

// Just after the last deal such lines are at their narrowest, so this is where a rule that is too strict shows.
test('the relaxed game rules out no position of a winning line', () => {
  let checked = 0;
  for (let seed = 1; seed <= 22; seed++) {
    let position = dealPosition({ variant: 'spider', seed: String(seed) });
    for (const move of solve(solver, position, { nodes: 20_000 }).line) {
      if (countCards(position.piles, 'stock') === 0) {
        expect(new RelaxedGame(new SpiderBoard(position), 'win').isHopeless()).toBe(false);
        expect(new RelaxedGame(new SpiderBoard(hideUnknown(position)), 'progress').isHopeless()).toBe(false);
        checked++;
      }
      position = applyMove(position, move);
    }
  }
  expect(checked).toBeGreaterThan(500);
});

test.each(['spider-1', 'spider-2', 'spider'])('hints for %s never circle, and each plan is progress', (variant) => {
  for (const seed of ['2', '3', '4']) {
    expect(followHints(solver, dealPosition({ variant, seed }), HABITS['first move']).moves).toBeGreaterThan(5);
  }
});

test('a plan that is asked for again after each move is the same plan', () => {
  const start = dealPosition({ variant: 'spider-1', seed: '1' });
  const [whole, stepwise] = ['whole plan', 'first move'].map((habit) => followHints(solver, start, HABITS[habit]));
  expect([whole.won, stepwise.won]).toEqual([true, true]);
  expect(stepwise.positions).toEqual(expect.arrayContaining(whole.positions));
});

test('hints say that only shuffling is left just when it is so', () => {
  const answers = dealtOut(60).flatMap((position) => {
    const isPossible = canMakeProgress(position, 60);
    if (isPossible === undefined) return [];
    const { plans, stuck } = checkedAdvice(solver, position);
    expect([plans.length > 0, stuck]).toEqual([isPossible, !isPossible]);
    return [isPossible];
  });
  expect(new Set(answers)).toEqual(new Set([true, false]));
});
