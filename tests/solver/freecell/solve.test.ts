import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/freecell';
import { FreeCellBoard } from '../../../src/solver/freecell/board';
import { listMoves } from '../../../src/solver/freecell/moves';
import { solve } from '../../../src/solver/solve';
import { reached } from '../../fixtures/load';
import { auditVerdicts } from '../support/audits';
import { crampedPositions } from '../support/cramped';
import { latePositions, play } from '../support/lines';
import { expectEngineMoves } from '../support/packed-moves';

const deal = (seed) => reached({ variant: 'freecell', seed: String(seed) });

test('the board has the moves of the engine, and comes to its positions', () => {
  for (const position of latePositions(solver, 'freecell', { count: 60, movesLeft: 120, strays: 4 })) {
    for (const { move, next } of expectEngineMoves(new FreeCellBoard(position), listMoves, position)) {
      const board = new FreeCellBoard(position);
      board.make(move);
      expect(board.state.join()).toBe(new FreeCellBoard(next).state.join());
    }
  }
});

test('deals are won by short lines', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const { line } = solve(solver, deal(seed), { nodes: 200_000 });
    expect(isWon(play(deal(seed), line))).toBe(true);
    expect(line.length).toBeLessThan(150);
  }
});

test('deal 11982 is proved lost within the budget of the page', () => {
  expect(solve(solver, deal(11982), { nodes: 200_000 }).verdict).toBe('lost');
});

test('verdicts agree with an unpruned search', () => {
  const played = latePositions(solver, 'freecell', { count: 60, movesLeft: 120, strays: 8 });
  const cramped = crampedPositions('freecell', { count: 100, columns: 3, cells: 1, mostLeft: 5 });
  for (const positions of [played, cramped]) {
    const { winnable, lost, unknown } = auditVerdicts(solver, positions, { limit: 300 });
    expect(Math.min(winnable, lost)).toBeGreaterThan(3);
    expect(unknown).toBe(0);
  }
});
