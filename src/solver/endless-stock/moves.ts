import { KING, SUITS } from '../../engine/card';
import type { PackedMove } from '../search/board';
import { FACE_LIMIT } from '../search/face';
import type { StockBoard } from './board';
import { banks, cardOfMove, faceAt, IN_STOCK, isInColumn, kindOf, NO_KIND, toColumn, toFoundation } from './packed';

const blockers = new Uint8Array(FACE_LIMIT);

/** The moves worth searching. */
export function listMoves(board: StockBoard, moves: Int32Array): number {
  const count = listAllMoves(board, moves);
  if (board.awaited !== NO_KIND) return keepAwaited(board, moves, count);
  for (let index = 0; index < count && banks(moves[index]!); index++) {
    if (!isForced(board, moves[index]!)) continue;
    moves[0] = moves[index]!;
    return 1;
  }
  return count;
}

/** Every move but taking back a card that is safe where it is. Foundation moves come first. */
export function listAllMoves(board: StockBoard, moves: Int32Array): number {
  const { heights, stock } = board;
  let count = 0;

  for (let suit = 0; suit < SUITS.length; suit++) {
    const move = toFoundation(faceAt(heights[suit]! + 1, suit));
    if (heights[suit]! < KING && board.allows(move)) moves[count++] = move;
  }
  for (let index = 0, blockerCount = board.listBlockers(blockers); index < blockerCount; index++) {
    if (board.canSeat(blockers[index]!)) moves[count++] = toColumn(blockers[index]!);
  }
  for (let index = 0, reachableCount = stock.listReachable(); index < reachableCount; index++) {
    if (board.canSeat(stock.reachable[index]!)) moves[count++] = toColumn(stock.reachable[index]!);
  }
  for (let suit = 0; board.takesBack && suit < SUITS.length; suit++) {
    const card = faceAt(heights[suit]!, suit);
    if (heights[suit]! > 0 && board.canSeat(card) && !board.isSafe(card)) moves[count++] = toColumn(card);
  }
  return count;
}

/**
 * A safe foundation move, unless it would change which cards the stock shows. In draw one it never does. In draw three
 * only the row's last card shifts no other, and it is taken only while there is no offset to lose by drawing to it.
 */
function isForced(board: StockBoard, move: PackedMove): boolean {
  const card = cardOfMove(move);
  if (!board.isSafe(card)) return false;
  const { stock } = board;
  if (board.places[card] !== IN_STOCK || stock.cardsPerDraw === 1) return true;
  const isLast = card === stock.reachable[0];
  return isLast && stock.offset === 0;
}

/**
 * In draw one, a card leaves the stock for a column only if the next move needs it: as a host, or to take the run off
 * its twin. In any win it can be put off until then, or left out if it is banked first, since meanwhile its own host
 * is free and the stock offers the same cards.
 */
function keepAwaited(board: StockBoard, moves: Int32Array, count: number): number {
  const { awaited, places } = board;
  if (board.openings[awaited]! > 1) return 0;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    const card = cardOfMove(move);
    const needed = banks(move) ? isInColumn(places[card]!) && kindOf(card) : board.hostOf(card);
    if (needed === awaited) moves[kept++] = move;
  }
  return kept;
}
