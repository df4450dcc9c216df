import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { PackedMove } from '../search/board';
import type { Replay } from '../search/shorten';
import type { YukonBoard } from './board';
import { canLand, safeMove } from './moves';
import { FOUNDATION, movedCard, NO_MOVE, targetOf } from './packed-move';
import { pairOf } from './tables';

/** An aim is a card and its host. A card that goes up is its own. */
export function aimOf(board: YukonBoard, move: PackedMove): number {
  return pairOf(movedCard(move), board.tops[targetOf(move)] ?? movedCard(move));
}

/** Safe moves are made as auto-move would make them. */
export const replay: Replay<YukonBoard> = {
  aimOf,
  isNeeded: (board, move) => (targetOf(move) === FOUNDATION && !board.tables.takeBack) || safeMove(board) !== NO_MOVE,
  pursue(board, aim, make) {
    const card = aim >> 6;
    const host = aim & 63;
    if (host === card && board.piles[card] === FOUNDATION) return true;
    const move = host === card ? banking(board, card) : landing(board, card, host);
    if (move === NO_MOVE) return host !== card;
    for (let next = move; next !== NO_MOVE; next = safeMove(board)) make(next);
    return true;
  },
};

export function banking(board: YukonBoard, card: number): PackedMove {
  const isFree = board.isFaceUp(card) && board.tops[board.piles[card]!] === card;
  return isFree && board.isNext(card) ? board.moveOf(card, FOUNDATION) : NO_MOVE;
}

/** Onto the host, or else onto another that the card fits. */
function landing(board: YukonBoard, card: number, host: number): PackedMove {
  if (board.piles[card] !== FOUNDATION && board.under[card] === host && board.isFaceUp(host)) return NO_MOVE;
  let target = -1;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const top = board.tops[column]!;
    if (board.fits(card, top) && canLand(board, card, column) && (target < 0 || top === host)) target = column;
  }
  return target < 0 ? NO_MOVE : board.moveOf(card, target);
}
