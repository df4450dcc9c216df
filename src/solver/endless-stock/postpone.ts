import type { PackedMove } from '../search/board';
import type { StockBoard } from './board';

/**
 * A way to a turn-up, without the moves that could just as well follow it. They lose nothing by waiting, and are then
 * chosen with one more card known. The board is left as it was.
 */
export function withoutWhatCanWait(board: StockBoard, path: readonly PackedMove[]): PackedMove[] {
  const offset = offsetAfter(board, path);
  const kept = [...path];
  const waiting: PackedMove[] = [];
  for (let index = path.length - 2; index >= 0; index--) {
    const reordered = [...kept.slice(0, index), ...kept.slice(index + 1), path[index]!, ...waiting];
    if (offsetAfter(board, reordered) === offset) waiting.unshift(...kept.splice(index, 1));
  }
  return kept;
}

/** The same moves in another order end in the same position if they leave the stock alike. Nothing, if one is illegal. */
function offsetAfter(board: StockBoard, path: readonly PackedMove[]): number | undefined {
  const before = board.state.slice();
  const offset = path.every((move) => board.makeIfAllowed(move)) ? board.stock.offset : undefined;
  board.state.set(before);
  return offset;
}
