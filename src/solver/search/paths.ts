import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { applyMoves } from '../../engine/rules';
import { type Board, type ListMoves, MOST_MOVES, type PackedMove } from './board';
import { Key } from './key';

/** A path as the engine's moves. `start` is the position that the board holds, and still holds afterwards. */
export function spellPath(board: Board, start: AnyPosition, path: readonly PackedMove[]): Move[] {
  const before = board.state.slice();
  let position = start;
  const line = path.flatMap((move) => {
    const moves = board.spell(move, position);
    position = applyMoves(position, moves);
    board.make(move);
    return moves;
  });
  board.state.set(before);
  return line;
}

/** How many moves ahead to look for a later position of the path. */
const LOOKAHEAD = 2;

interface Shortcut {
  readonly moves: readonly PackedMove[];
  /** How many moves of the path it stands for, counted from the start. */
  readonly reaches: number;
}

/**
 * Shortens a winning path by jumping to its later positions. Those are known by their keys, so the moves are found
 * afresh: the path may go on in other columns than it did. The board is left as it was.
 */
export function takeShortcuts<B extends Board>(
  board: B,
  listMoves: ListMoves<B>,
  path: readonly PackedMove[],
): readonly PackedMove[] {
  const start = board.state.slice();
  const places = new Map<number, number>();
  path.forEach((move, index) => {
    board.make(move);
    places.set(fingerprintOf(board), index + 1);
  });
  const lists = Array.from({ length: LOOKAHEAD }, () => new Int32Array(MOST_MOVES));
  const states = lists.map(() => start.slice());

  const bestShortcut = (depth: number): Shortcut => {
    let best: Shortcut = { moves: [], reaches: places.get(fingerprintOf(board)) ?? 0 };
    const list = lists[depth];
    if (!list || board.isWon()) return best;
    states[depth]!.set(board.state);
    for (const move of list.subarray(0, listMoves(board, list))) {
      board.make(move);
      const { moves, reaches } = bestShortcut(depth + 1);
      board.state.set(states[depth]!);
      if (reaches - moves.length - 1 >= best.reaches - best.moves.length) best = { moves: [move, ...moves], reaches };
    }
    return best;
  };

  const shorter: PackedMove[] = [];
  board.state.set(start);
  for (let reached = 0; !board.isWon(); ) {
    const { moves, reaches } = bestShortcut(0);
    // Positions that share a key need not list the same moves, so the trail can be lost.
    if (reaches <= reached) break;
    for (const move of moves) board.make(move);
    shorter.push(...moves);
    reached = reaches;
  }
  const wins = board.isWon();
  board.state.set(start);
  return wins ? shorter : path;
}

const key = new Key();

/** A key in one number. A clash costs no more than the shortcuts, since the result is checked. */
function fingerprintOf(board: Board): number {
  key.clear();
  board.writeKey(key);
  return key.low + Math.imul(key.high, 0x9e3779b1) * 2 ** 21;
}
