import type { Tactics } from '../player/tactics';
import { nearestProgress } from '../player/way-out';
import type { PackedMove } from '../search/board';
import { NO_FACE } from '../search/face';
import { DRAW_MOVE, FortyThievesBoard, FROM_WASTE, TO_HOME } from './board';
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
  trust: 0.4,
  order: 'best-first',
  promiseOf,
  effort: { nodes: 200, mostNodes: 2000 },
  trainingEffort: { nodes: 60, mostNodes: 300 },
  moveCost: 0.003,
  wayOut(position, nodes) {
    const board = new FortyThievesBoard(position);
    return nearestProgress(board, position, { listMoves, isGoal: progressTest(board) }, nodes);
  },
};

function promiseOf({ heads, tops, buried }: FortyThievesBoard, move: PackedMove): number {
  if (move === DRAW_MOVE) return 0.05;
  const from = move >> 4;
  const to = move & 0xf;
  const uncovers = from === FROM_WASTE || tops[from] === heads[from];
  const freed = !uncovers ? 0 : from !== FROM_WASTE && buried[from] === 0 ? 0.3 : 0.22;
  return freed + (to === TO_HOME ? 0.1 : tops[to] === NO_FACE ? -0.28 : -0.01);
}

function progressTest(board: FortyThievesBoard): () => boolean {
  const { atHome, wasteEnd, drawn } = board;
  return () => board.atHome > atHome || board.wasteEnd < wasteEnd || board.drawn > drawn;
}
