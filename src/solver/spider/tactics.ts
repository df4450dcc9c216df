import { suitOf } from '../../engine/card';
import type { Variant } from '../../engine/variant';
import type { Standing, Tactics } from '../player/tactics';
import { nearestProgress } from '../player/way-out';
import type { PackedMove } from '../search/board';
import { RANK_STEP } from '../search/face';
import { FACE_DOWN, GROUND } from '../whole-runs/board';
import { cardMoved, DEAL, runsMoved, targetOf } from '../whole-runs/packed-move';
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
    promiseOf,
    effort: { nodes: 1400, mostNodes: 3000 },
    trainingEffort: { nodes: 160, mostNodes: 400 },
    moveCost: 0.004,
    lengthOf: (move) => (move === DEAL ? 1 : 2 * runsMoved(move) - 1),
    wayOut(position, nodes) {
      const board = new SpiderBoard(position);
      const strategy = { listMoves: listHopefulMoves(board, 'progress'), isGoal: progressTest(board) };
      return nearestProgress(board, position, strategy, nodes);
    },
  };
}

function promiseOf(board: SpiderBoard, move: PackedMove): number {
  if (move === DEAL) return -0.02;
  const card = cardMoved(move);
  const link = board.link(card);
  const host = board.top(targetOf(move));
  const seated = board.isJoined(card) ? 0 : 0.08;
  const freed = link === GROUND ? 0.3 : link & FACE_DOWN ? 0.4 : board.isSeated(card) ? seated : 0.18;
  return freed - (host === GROUND ? 0.25 : board.faces[host] === board.faces[card]! + RANK_STEP ? 0 : 0.08);
}

function standingFrom(board: SpiderBoard): () => Standing {
  const { runsLeft } = board;
  return () => {
    if (board.hasDealt()) return 'last-resort';
    // A run that left too few cards to deal on.
    if (board.stockSize > 0 && !board.canDeal()) return 'dead-end';
    if (board.showsUnknown() || board.isWon()) return 'goal';
    return board.runsLeft < runsLeft ? 'last-resort' : 'on-the-way';
  };
}
