import { KING } from '../../../engine/card';
import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import { type Board, GROUND } from '../board';
import { FOUNDATION } from '../packed-move';
import { CARDS, RANK, UNKNOWN } from '../tables';

/** What might be done before another card turns up. Each errs towards true, so false is a proof. */
export interface Reach {
  readonly turnsUp: boolean;
  /** A card that is now in a column goes to its foundation. */
  readonly banks: boolean;
}

/** 1 for each card that might come to the top of a column, and for `GROUND` if a column might be empty. */
const clear = new Uint8Array(GROUND + 1);
/** 1 for each card that might leave the place where it lies. */
const loose = new Uint8Array(CARDS);

/** Works out which visible cards could ever be uncovered, if no card were ever covered again. */
export function reachOf(board: Board): Reach {
  clear.fill(0);
  loose.fill(0);
  for (let column = 0; column < COLUMN_COUNT; column++) clear[board.top(column)] = 1;
  let banks = false;
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    let canBank = true;
    for (let card = 0; card < CARDS; card++) {
      const isUp = board.isFaceUp(card) && board.piles[card] === FOUNDATION;
      canBank = (canBank || RANK[card] === 1) && (isUp || clear[card] === 1);
      banks ||= canBank && !isUp;
      if (loose[card] || !board.isFaceUp(card)) continue;
      if (isUp ? !comesBack(board, card) : !canBank && !canLand(board, card)) continue;
      loose[card] = 1;
      clear[isUp ? card : board.cardAt(board.piles[card]!, board.depths[card]! - 1)] = 1;
      isSettled = false;
    }
  }
  return { turnsUp: clear[UNKNOWN] === 1, banks };
}

function comesBack(board: Board, card: number): boolean {
  const isTop = RANK[card] === KING || board.isNext(card + 1) || loose[card + 1] === 1;
  return board.tables.takeBack && isTop && canLand(board, card);
}

function canLand(board: Board, card: number): boolean {
  const pile = board.piles[card]!;
  const isWholeColumn = pile !== FOUNDATION && board.depths[card] === 0;
  if (clear[GROUND] && board.tables.fills[card] && !isWholeColumn) return true;
  for (const host of board.tables.hosts[card]!) if (clear[host] && canPart(board, card, host)) return true;
  return false;
}

/** A card cannot land on one that it carries, until something between them has moved off. */
function canPart(board: Board, card: number, host: number): boolean {
  const pile = board.piles[card]!;
  if (pile === FOUNDATION || pile !== board.piles[host] || board.depths[host]! < board.depths[card]!) return true;
  for (let depth = board.depths[host]!; depth > board.depths[card]!; depth--) {
    if (loose[board.cardAt(pile, depth)]) return true;
  }
  return false;
}
