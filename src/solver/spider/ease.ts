import type { Position } from '../../engine/position';
import { casualProgress } from '../search/casual';
import { RANK_STEP } from '../search/face';
import { shareInRuns } from '../whole-runs/ease';
import { cardMoved, DEAL, runsMoved, targetOf } from '../whole-runs/packed-move';
import { SpiderBoard } from './board';
import { Disorder, WEIGHTS } from './disorder';
import { listLikelyMoves } from './moves';

const disorder = new Disorder(WEIGHTS);

/** How much of the deck a casual player gets into runs. */
export function easeOf(start: Position): number {
  return casualProgress(new SpiderBoard(start), {
    listMoves: listObviousMoves,
    score: (board) => disorder.of(board),
    noise: WEIGHTS.onMisfit,
    progressOf: (board) => shareInRuns(board, start.variant.deck.length),
  });
}

/** The moves of one run that put it on its own suit or take it off a card that it does not fit. Failing those, a deal. */
function listObviousMoves(board: SpiderBoard, moves: Int32Array): number {
  let count = 0;
  for (const move of moves.subarray(0, listLikelyMoves(board, moves))) {
    const card = cardMoved(move);
    const host = board.top(targetOf(move));
    const joins = board.faces[host] === board.faces[card]! + RANK_STEP;
    if (runsMoved(move) === 1 && (joins || !board.isSeated(card))) moves[count++] = move;
  }
  if (count === 0 && board.canDeal()) moves[count++] = DEAL;
  return count;
}
