import { expect, test } from 'vitest';
import { GRADES } from '../../../src/engine/advice';
import { isWon } from '../../../src/engine/position';
import { gradeOf } from '../../../src/solver/deals/grade';
import { solve } from '../../../src/solver/solve';
import { solver } from '../../../src/solver/spider';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { RelaxedGame } from '../../../src/solver/spider/relaxed-game';
import { dealPosition } from '../../../src/variants';
import { auditVerdicts } from '../support/audits';
import { play } from '../support/lines';
import { run, table } from '../whole-runs/positions';
import { auditRelaxedGame, dealtOut } from './checks';

test.each([
  ['spider-1', 140],
  ['spider-2', 220],
  ['spider', 300],
])('a deal of %s is won in under %i moves', (variant, most) => {
  const start = dealPosition({ variant, seed: '1' });
  const { line } = solve(solver, start, { nodes: 200_000 });
  expect(isWon(play(start, line))).toBe(true);
  expect(line.length).toBeLessThan(most);
});

test.each(GRADES)('a four-suit deal that is listed as %s measures so, and is won', (grade) => {
  const start = dealPosition({ variant: 'spider', seed: String(solver.provedDeals.spider[grade][0]) });
  expect(gradeOf(solver, start)).toBe(grade);
  expect(solve(solver, start, { nodes: solver.nodesPerDeal }).verdict).toBe('winnable');
});

test('verdicts agree with an unpruned search over the engine', () => {
  // The engine is slow, so it gets the positions that were quickly lost, and the last few, which are the tidiest.
  const positions = dealtOut(60);
  const small = positions.filter((position) => solve(solver, position, { nodes: 12 }).verdict === 'lost');
  const { winnable, lost } = auditVerdicts(solver, [...small, ...positions.slice(-3)], { limit: 60, nodes: 2000 });
  expect(Math.min(winnable, lost)).toBeGreaterThan(0);
});

test.each(['win', 'progress'])('the relaxed game rules out no %s that can be had', (goal) => {
  const { hopeless, reached } = auditRelaxedGame(dealtOut(20), goal, 500);
  expect(Math.min(hopeless, reached)).toBeGreaterThan(0);
});

test('a King needs no gap if its run can be finished where it lies', () => {
  const blocked = ['2H 9H', '3H 9H', '4H 9D', '5H 9D', '6H 9C', '7H 9C', '8H 9S'];
  const isHopeless = (last) => {
    const position = table('spider', [`JH | ${run('S', 13, 7)}`, `KC ${run('S', 6, 3)}`, last, ...blocked]);
    return new RelaxedGame(new SpiderBoard(position), 'progress').isHopeless();
  };
  expect([isHopeless('KD 2S AS'), isHopeless('AS KD 2S')]).toEqual([false, true]);
});

test('with too few cards to fill the columns, the stock never deals and the game is lost', () => {
  const position = table('spider-1', ['KS QS', 'JS'], run('S', 10, 1));
  expect(solve(solver, position, { nodes: 200_000 }).verdict).toBe('lost');
});
