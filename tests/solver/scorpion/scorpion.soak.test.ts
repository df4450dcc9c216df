import { expect, test } from 'vitest';
import { solver } from '../../../src/solver/scorpion';
import { isDeadEnd } from '../../../src/solver/scorpion/dead-end-test';
import { listMoves } from '../../../src/solver/scorpion/moves';
import { DepthFirst } from '../../../src/solver/search/depth-first';
import { WholeRunsBoard } from '../../../src/solver/whole-runs/board';
import { auditVerdicts } from '../support/audits';
import { latePositions } from '../support/lines';
import { endings } from '../whole-runs/positions';

test('no dead end can be won by a search of every move', () => {
  const counts = { deadEnds: 0, won: 0 };
  for (const position of [
    ...endings('scorpion', { count: 1000, suits: 'CSH', columns: 7, stock: 3, cutEvery: 4 }),
    ...endings('scorpion', { count: 1000, suits: 'CSHD', columns: 7, cutEvery: 3 }),
  ]) {
    const board = new WholeRunsBoard(position);
    const status = new DepthFirst(board, { listMoves }).run(1000);
    if (status === 'found') counts.won++;
    if (!isDeadEnd(board)) continue;
    expect(status).not.toBe('found');
    if (status === 'exhausted') counts.deadEnds++;
  }
  expect(Math.min(counts.deadEnds, counts.won)).toBeGreaterThan(100);
});

test('late in real games, verdicts agree with an unpruned search over the engine', () => {
  const positions = latePositions(solver, 'scorpion', { count: 150, movesLeft: 30, strays: 8 });
  const { winnable, lost, unknown } = auditVerdicts(solver, positions, { limit: 300 });
  expect(Math.min(winnable, lost)).toBeGreaterThan(5);
  expect(unknown).toBe(0);
});
