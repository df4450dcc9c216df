import { withoutWhatCanWait } from '../player/postpone';
import type { PackedMove } from '../search/board';
import { Key } from '../search/key';
import type { YukonBoard } from './board';
import { canLand } from './moves';
import { NO_MOVE, turnsUp } from './packed-move';
import { aimOf, banking } from './replay';

const key = new Key();

/** The moves of a path that its turn-up cannot do without. The board is left as it was. */
export function neededMoves(board: YukonBoard, path: readonly PackedMove[]): readonly PackedMove[] {
  if (path.length < 2) return path;
  const start = board.state.slice();
  // In another order a card and its host may be in other columns, so moves are reordered as aims.
  const aims = path.map((move) => {
    const aim = aimOf(board, move);
    board.make(move);
    return aim;
  });
  const movesOf = (order: readonly number[]): PackedMove[] | undefined => {
    board.state.set(start);
    const moves: PackedMove[] = [];
    for (const aim of order) {
      const move = moveFor(board, aim >> 6, aim & 63);
      if (move === NO_MOVE) return undefined;
      board.make(move);
      moves.push(move);
    }
    board.writeKey(key);
    return moves;
  };
  const needed = movesOf(withoutWhatCanWait(aims, (order) => movesOf(order) && key.low));
  board.state.set(start);
  return needed && turnsUp(needed.at(-1)!) ? needed : path;
}

function moveFor(board: YukonBoard, card: number, host: number): PackedMove {
  if (host === card) return banking(board, card);
  const column = board.tops.indexOf(host);
  return column >= 0 && canLand(board, card, column) ? board.moveOf(card, column) : NO_MOVE;
}
