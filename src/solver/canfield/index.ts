import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import { easeOf } from '../endless-stock/ease';
import { plansFor } from '../endless-stock/hints/plans';
import { listAllMoves } from '../endless-stock/moves';
import { beam, exhaustion, sprints } from '../endless-stock/searches';
import { MOST_MOVES } from '../search/board';
import { Portfolio } from '../search/portfolio';
import type { Solver } from '../solver';
import { CanfieldBoard } from './board';
import { CautiousBoard } from './cautious-board';
import WEIGHTS from './weights.json';

// The plain board never misses a move, so it proves losses. The cautious one never invents one, so it finds wins.

export const solver: Solver = {
  search(position) {
    const cautious = new CautiousBoard(position);
    return new Portfolio(position, [
      sprints(cautious),
      beam(cautious),
      exhaustion(new CanfieldBoard(position), 'losses'),
    ]);
  },
  plans,
  ease: (start) => easeOf(new CautiousBoard(start)),
  cuts: { canfield: [0.4, 0.7] },
  nodesPerDeal: 30_000,
};

function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const seemsStuck = yield* plansFor(new CautiousBoard(position), position, WEIGHTS);
  if (!seemsStuck) return false;
  const board = new CanfieldBoard(position);
  const moves = new Int32Array(MOST_MOVES);
  const doubted = [...moves.subarray(0, listAllMoves(board, moves))];
  yield* doubted.map((move) => board.spell(move, position)).filter((plan) => plan.length > 0);
  return doubted.length === 0;
}
