import { KING, SUITS } from '../../engine/card';
import type { PackedMove } from '../search/board';
import { FACE_LIMIT } from '../search/face';
import type { StockBoard } from './board';
import {
  banks,
  cardOfMove,
  faceAt,
  IN_RESERVE,
  IN_STOCK,
  isInColumn,
  kindOf,
  NO_KIND,
  SEATED,
  toColumn,
  toFoundation,
} from './packed';

const blockers = new Uint8Array(FACE_LIMIT);

/** The moves worth searching, the likeliest first. What is left out is argued in docs/solvers/klondike.md. */
export function listMoves(board: StockBoard, moves: Int32Array): number {
  const count = listAllMoves(board, moves);
  if (board.awaited !== NO_KIND) return keepAwaited(board, moves, count);
  for (let index = 0; index < count; index++) {
    if (!isForced(board, moves[index]!)) continue;
    moves[0] = moves[index]!;
    return 1;
  }
  return count;
}

/** Every move but taking back a card that is safe where it is. */
export function listAllMoves(board: StockBoard, moves: Int32Array): number {
  const { places, heights, stock } = board;
  let count = 0;

  const blockerCount = board.listBlockers(blockers);
  for (let index = 0; index < blockerCount; index++) {
    const card = blockers[index]!;
    if (board.isNextUp(card) && (places[card] === IN_RESERVE || board.canUncover(card))) {
      moves[count++] = toFoundation(card);
    }
    if (board.canSeat(card)) moves[count++] = toColumn(card);
  }

  const reachableCount = stock.listReachable();
  for (let index = 0; index < reachableCount; index++) {
    const card = stock.reachable[index]!;
    if (board.isNextUp(card)) moves[count++] = toFoundation(card);
    if (board.canSeat(card)) moves[count++] = toColumn(card);
  }

  for (let suit = 0; suit < SUITS.length; suit++) {
    if (heights[suit] === KING) continue;
    const card = faceAt(heights[suit]! + 1, suit);
    if (places[card] === SEATED && board.canUncover(card)) moves[count++] = toFoundation(card);
  }

  for (let suit = 0; board.takesBack && suit < SUITS.length; suit++) {
    const card = faceAt(heights[suit]!, suit);
    if (heights[suit]! > 0 && board.canSeat(card) && !board.isSafe(card)) moves[count++] = toColumn(card);
  }
  return count;
}

/** A safe foundation move, unless it would change which cards the stock shows. */
function isForced(board: StockBoard, move: PackedMove): boolean {
  const card = cardOfMove(move);
  if (!banks(move) || !board.isSafe(card)) return false;
  const { stock } = board;
  if (board.places[card] !== IN_STOCK || stock.cardsPerDraw === 1) return true;
  const isLast = card === stock.reachable[0];
  return isLast && stock.offset === 0;
}

/** Keeps the moves that need the card just played: as a host, or to take the run off its twin. */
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
