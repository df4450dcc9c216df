import type { Tactics } from '../player/tactics';
import { nearestProgress } from '../player/way-out';
import { FortyThievesBoard } from './board';
import { describe, showsUnknown, space } from './features';
import { listMoves } from './moves';

export const tactics: Tactics<FortyThievesBoard> = {
  boardOf: (position) => new FortyThievesBoard(position),
  listMoves,
  // While there is a stock, a plan is the best table to draw on.
  standingFrom(board) {
    const hasProgressed = progressTest(board);
    return () => (showsUnknown(board) || board.isWon() ? 'goal' : hasProgressed() ? 'last-resort' : 'on-the-way');
  },
  space,
  describe,
  order: 'best-first',
  effort: { nodes: 400, mostNodes: 4000 },
  trainingEffort: { nodes: 60, mostNodes: 500 },
  moveCost: 0.004,
  wayOut(position, nodes) {
    const board = new FortyThievesBoard(position);
    return nearestProgress(board, position, { listMoves, isGoal: progressTest(board) }, nodes);
  },
};

function progressTest(board: FortyThievesBoard): () => boolean {
  const { atHome, wasteEnd, drawn } = board;
  return () => board.atHome > atHome || board.wasteEnd < wasteEnd || board.drawn > drawn;
}
