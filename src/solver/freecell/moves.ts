import { FACE_LIMIT, NO_FACE, suitOfFace } from '../search/face';
import type { FreeCellBoard } from './board';
import { CELL, firstHostOf, fits, GROUND, HOME, packMove } from './packed-move';

const tops = new Uint8Array(FACE_LIMIT);

/** Every legal move, or a safe one alone. Empty cells are all alike, and so are empty columns. */
export function listMoves(board: FreeCellBoard, moves: Int32Array): number {
  const safe = board.safeCard();
  if (safe !== NO_FACE) {
    moves[0] = packMove(safe, HOME);
    return 1;
  }
  const { under, needed, free } = board;
  const longest = (free[CELL]! + 1) << free[GROUND]!;
  const longestToGap = free[GROUND]! > 0 ? longest >> 1 : 0;
  let count = 0;
  for (let at = 0, topCount = board.listExposed(tops); at < topCount; at++) {
    const top = tops[at]!;
    if (free[CELL]! > 0 && under[top] !== CELL) moves[count++] = packMove(top, CELL);
    for (let card = top, length = 1; length <= longest; card = under[card]!, length++) {
      if (length <= longestToGap && under[card] !== GROUND) moves[count++] = packMove(card, GROUND);
      for (let host = firstHostOf(card), last = host + 1; host <= last; host++) {
        if (board.canHost(host)) moves[count++] = packMove(card, host);
      }
      if (!fits(card, under[card]!)) break;
    }
    if (top === needed[suitOfFace(top)]) moves[count++] = packMove(top, HOME);
  }
  return count;
}
