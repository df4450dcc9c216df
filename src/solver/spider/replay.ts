import type { Replay } from '../search/shorten';
import { GROUND } from '../whole-runs/board';
import { cardMoved, DEAL, packMove, targetOf } from '../whole-runs/packed-move';
import { COLUMNS, NO_GAP, type SpiderBoard } from './board';

/** Each card goes to the same column as before, from wherever it now lies. */
export const replay: Replay<SpiderBoard> = {
  stepsOf: (board, move) => board.stepsOf(move),
  isNeeded: (_, move) => move === DEAL,
  pursue(board, move, make) {
    if (move === DEAL) {
      if (!board.canDeal() || board.firstGap() !== NO_GAP) return false;
      make(DEAL);
      return true;
    }
    const [card, to] = [cardMoved(move), targetOf(move)];
    const from = columnToLift(board, card);
    if (from === to) return true;
    const host = board.top(to);
    const fits = host === GROUND ? board.link(card) !== GROUND : board.rank(host) === board.rank(card) + 1;
    if (from === undefined || !fits) return false;
    make(packMove(card, from, to));
    return true;
  },
};

/** The column whose top run holds the card. */
function columnToLift(board: SpiderBoard, card: number): number | undefined {
  for (let column = 0; column < COLUMNS; column++) {
    let other = board.top(column);
    while (other !== card && other !== GROUND && board.isJoined(other)) other = board.link(other);
    if (other === card) return column;
  }
  return undefined;
}
