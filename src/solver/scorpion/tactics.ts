import type { Tactics } from '../player/tactics';
import { nearestProgress } from '../player/way-out';
import { spellPath } from '../search/paths';
import { WholeRunsBoard } from '../whole-runs/board';
import { progressTest } from '../whole-runs/progress';
import { describe, space } from './features';
import { GuessingBoard } from './guesses';
import { listMoves } from './moves';
import { searchForWin } from './search';

const NODES_TO_WIN = 30_000;

export const tactics: Tactics<GuessingBoard> = {
  boardOf: (position) => new GuessingBoard(position),
  listMoves,
  standingFrom(board) {
    const hasProgressed = progressTest(board);
    return () => (hasProgressed() ? 'goal' : 'on-the-way');
  },
  space,
  describe,
  order: 'breadth-first',
  effort: { nodes: 100, mostNodes: 2000 },
  trainingEffort: { nodes: 15, mostNodes: 500 },
  moveCost: 0.01,
  // No move can be undone, so any winning line will do.
  winningPlans(position) {
    const board = new WholeRunsBoard(position);
    const search = searchForWin(board);
    return search.run(NODES_TO_WIN) === 'found' ? [spellPath(board, position, search.path)] : [];
  },
  wayOut(position, nodes) {
    const board = new WholeRunsBoard(position);
    return nearestProgress(board, position, { listMoves, isGoal: progressTest(board) }, nodes);
  },
};
