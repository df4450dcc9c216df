import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { applyMove } from '../../engine/rules';
import { type Board, type ListMoves, MOST_MOVES, type PackedMove } from './board';
import { Key } from './key';
import { scramble } from './key-set';

/** An engine's move, and the position after it. */
export interface Played {
  readonly move: Move;
  readonly position: AnyPosition;
}

/** Plays a path through the engine. `start` is the position that the board holds, and still holds afterwards. */
export function playPath(board: Board, start: AnyPosition, path: readonly PackedMove[]): Played[] {
  const before = board.state.slice();
  const line: Played[] = [];
  let position = start;
  for (const packed of path) {
    for (const move of board.spell(packed, position)) {
      position = applyMove(position, move);
      line.push({ move, position });
    }
    board.make(packed);
  }
  board.state.set(before);
  return line;
}

/** A path as the engine's moves. */
export function spellPath(board: Board, start: AnyPosition, path: readonly PackedMove[]): Move[] {
  return playPath(board, start, path).map(({ move }) => move);
}

const LOOKAHEAD = 2;

interface Shortcut {
  readonly moves: readonly PackedMove[];
  /** How many moves of the path it stands for, counted from the start. */
  readonly reaches: number;
}

/**
 * Shortens a winning path by jumping to later positions of it that lie within `LOOKAHEAD` moves.
 * Those are known by their keys, so the moves are found afresh: the path may go on in other columns than it did.
 * The board is left as it was.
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
  return key.low ^ scramble(key.high);
}
