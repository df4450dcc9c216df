import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import type { Key } from './key';

/** A move in 32 bits, laid out as its game likes. It may stand for several of the engine's moves. */
export type PackedMove = number;

/** The most moves that may be listed for one position. */
export const MOST_MOVES = 512;

/** A position packed for searching. Moves are never unmade: a search copies `state` out, and back in. */
export interface Searchable {
  /** All that a move changes, made by `newState`. What never changes, such as the stock's order, stays outside. */
  readonly state: Uint8Array;
  isWon(): boolean;
  make(move: PackedMove): void;
  /** Mixes the position into an empty key. Of the positions that share a key, only one is searched. */
  writeKey(key: Key): void;
}

/** One whose moves can be played in the real game. */
export interface Board extends Searchable {
  /** The engine's moves for a move that is about to be made. `position` is this board as the engine sees it. */
  spell(move: PackedMove, position: AnyPosition): Move[];
  /** Set if `spell` never reads the position, which then need not be kept up to date. */
  readonly spellsAlone?: boolean;
}

/** Writes the moves to try into `moves`, and returns how many. None, for a position that is known to be lost. */
export type ListMoves<B extends Searchable> = (board: B, moves: Int32Array) => number;

/** Rounded up to whole words, which are quicker to copy. */
export function newState(bytes: number): Uint8Array {
  return new Uint8Array(new ArrayBuffer(Math.ceil(bytes / 4) * 4));
}
