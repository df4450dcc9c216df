import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { applyMoves } from '../../engine/rules';
import type { Board, PackedMove } from './board';

/** A path as the engine's moves. `start` is the position that the board holds, and still holds afterwards. */
export function spellPath(board: Board, start: AnyPosition, path: readonly PackedMove[]): Move[] {
  const before = board.state.slice();
  const line: Move[] = [];
  let position = start;
  for (const packed of path) {
    const moves = board.spell(packed, position);
    line.push(...moves);
    if (!board.spellsAlone) position = applyMoves(position, moves);
    board.make(packed);
  }
  board.state.set(before);
  return line;
}
