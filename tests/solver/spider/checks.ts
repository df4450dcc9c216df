import { expect } from 'vitest';
import { hideUnknown } from '../../../src/engine/position';
import { BestFirst } from '../../../src/solver/search/best-first';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { Disorder, WEIGHTS } from '../../../src/solver/spider/disorder';
import { listAllMoves } from '../../../src/solver/spider/moves';
import { RelaxedGame } from '../../../src/solver/spider/relaxed-game';
import { progressTest } from '../../../src/solver/whole-runs/progress';
import { endings } from '../whole-runs/positions';

const disorder = new Disorder(WEIGHTS);

/** Tables with the stock out: so many shuffled ones, which are mostly lost, and half as many tidier ones. */
export const dealtOut = (count) => [
  ...endings('spider', { count, suits: 'CSHDCS', columns: 10, cutEvery: 1 }),
  ...endings('spider', { count: count / 4, suits: 'CSHD', columns: 10, cutEvery: 2 }),
  ...endings('spider', { count: count / 4, suits: 'CSH', columns: 10, cutEvery: 3 }),
];

/**
 * Throws if the relaxed game calls a goal hopeless that a search of every move reaches. Returns how often it was
 * confirmed, and how often a goal was reached, since a sample needs both to show a fault.
 */
export function auditRelaxedGame(positions, goal, nodes) {
  const counts = { hopeless: 0, reached: 0 };
  for (const position of positions) {
    const board = new SpiderBoard(goal === 'win' ? position : hideUnknown(position));
    const isHopeless = new RelaxedGame(board, goal).isHopeless();
    const isGoal = goal === 'win' ? undefined : progressTest(board);
    const status = new BestFirst(board, { listMoves: listAllMoves, score: () => disorder.of(board), isGoal }).run(
      nodes,
    );
    expect(isHopeless && status === 'found').toBe(false);
    if (isHopeless && status === 'exhausted') counts.hopeless++;
    if (status === 'found') counts.reached++;
  }
  return counts;
}
