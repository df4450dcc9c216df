import { SUITS } from '../../engine/card';
import { NO_FACE, RANK_STEP, suitOfFace } from '../search/face';
import { COLUMN_COUNT, DRAW_MOVE, type FortyThievesBoard, FROM_WASTE, packMove, TO_HOME } from './board';

/** Every legal move but the draw, or a safe one alone. Empty columns are all alike, since the stock deals to none. */
export function listCardMoves(board: FortyThievesBoard, moves: Int32Array): number {
  return listSafeMove(board, moves) || listOthers(board, moves);
}

/** The same, with the draw. */
export function listMoves(board: FortyThievesBoard, moves: Int32Array): number {
  if (listSafeMove(board, moves)) return 1;
  let count = listOthers(board, moves);
  if (board.drawn < board.talon.length) moves[count++] = DRAW_MOVE;
  return count;
}

/**
 * A card is safe once both foundations of its suit have come as far as it: nothing is left to land on it, so it can only
 * be in the way. The stock is drawn one card at a time, so taking it from the waste changes no later draw.
 */
function listSafeMove(board: FortyThievesBoard, moves: Int32Array): number {
  for (let from = 0; from <= FROM_WASTE; from++) {
    const card = board.topOf(from);
    if (card !== board.needed[suitOfFace(card) + SUITS.length]) continue;
    moves[0] = packMove(from, TO_HOME);
    return 1;
  }
  return 0;
}

function listOthers(board: FortyThievesBoard, moves: Int32Array): number {
  const { tops, heads, buried, needed } = board;
  const gap = tops.indexOf(NO_FACE);
  let count = 0;
  for (let from = 0; from <= FROM_WASTE; from++) {
    const card = board.topOf(from);
    if (card === NO_FACE) continue;
    const isAlone = from !== FROM_WASTE && card === heads[from] && buried[from] === 0;
    if (gap >= 0 && !isAlone) moves[count++] = packMove(from, gap);
    for (let to = 0; to < COLUMN_COUNT; to++) if (tops[to] === card + RANK_STEP) moves[count++] = packMove(from, to);
    if (card === needed[suitOfFace(card)]) moves[count++] = packMove(from, TO_HOME);
  }
  return count;
}
