import { suitOf } from '../../engine/card';
import type { Variant } from '../../engine/variant';
import type { Standing, Tactics } from '../player/tactics';
import { nearestProgress } from '../player/way-out';
import { DEAL, runsMoved } from '../whole-runs/packed-move';
import { progressTest } from '../whole-runs/progress';
import { SpiderBoard } from './board';
import { describe, space } from './features';
import { listHopefulMoves } from './hopeful-moves';
import { listLikelyMovesAndDeal } from './moves';

export function tacticsOf({ deck }: Variant): Tactics<SpiderBoard> {
  const suits = new Set(deck.map(suitOf)).size;
  return {
    boardOf: (position) => new SpiderBoard(position),
    listMoves: (board, moves) => (board.hasDealt() ? 0 : listLikelyMovesAndDeal(board, moves)),
    standingFrom,
    space,
    describe: (board, features) => describe(board, features, suits),
    hasLastingKeys: true,
    order: 'best-first',
    effort: { nodes: 300, mostNodes: 4000 },
    trainingEffort: { nodes: 50, mostNodes: 500 },
    moveCost: 0.004,
    lengthOf: (move) => (move === DEAL ? 1 : 2 * runsMoved(move) - 1),
    wayOut(position, nodes) {
      const board = new SpiderBoard(position);
      const strategy = { listMoves: listHopefulMoves(board, 'progress'), isGoal: progressTest(board) };
      return nearestProgress(board, position, strategy, nodes);
    },
  };
}

function standingFrom(board: SpiderBoard): () => Standing {
  const hasProgressed = progressTest(board);
  return () => {
    if (board.hasDealt()) return 'last-resort';
    // A run that left too few cards to deal on.
    if (board.stockSize > 0 && !board.canDeal()) return 'dead-end';
    return hasProgressed() ? 'goal' : 'on-the-way';
  };
}
