import type { PackedMove, Searchable } from './board';
import { StateStore } from './state-store';

/** What a move is for, in terms that keep their sense when earlier moves are dropped: this card onto that one, say. */
export type Aim = number;

/** How a family plays the rest of a path again, once a move has been taken out of it. */
export interface Replay<B extends Searchable> {
  /** The single steps of a move that is about to be made, where a move can stand for several that may be dropped. */
  stepsOf?(board: B, move: PackedMove): PackedMove[];
  /** Of a move that is about to be made. By default, the move itself. */
  aimOf?(board: B, move: PackedMove): Aim;
  /** Saves the trouble of trying to do without a move that is about to be made. */
  isNeeded?(board: B, move: PackedMove): boolean;
  /** Hands `make` the legal moves, if any, that come nearest to an aim. False gives the attempt up. */
  pursue(board: B, aim: Aim, make: (move: PackedMove) => void): boolean;
  /** For a family whose packed moves differ in length: the same path, in an order that takes fewer real moves. */
  reorder?(board: B, path: readonly PackedMove[]): PackedMove[];
}

/**
 * Drops moves from a winning path for as long as the rest, played as nearly as they can be, still win. That takes out
 * detours, but does not promise the shortest path there is. The board is left as it was.
 */
export function shorten<B extends Searchable>(board: B, replay: Replay<B>, path: readonly PackedMove[]): PackedMove[] {
  const states = new StateStore(board);
  states.save(0);
  const moves = path.flatMap((move) => {
    const steps = replay.stepsOf?.(board, move) ?? move;
    board.make(move);
    return steps;
  });
  const aims: Aim[] = [];
  const recordFrom = (first: number): void => {
    states.load(first);
    aims.length = first;
    for (let index = first; index < moves.length; index++) {
      states.save(index);
      aims.push(replay.aimOf?.(board, moves[index]!) ?? moves[index]!);
      board.make(moves[index]!);
    }
  };

  const rest = new Int32Array(moves.length);
  let made = 0;
  const make = (move: PackedMove): void => {
    rest[made++] = move;
    board.make(move);
  };
  const winsWithout = (dropped: number): boolean => {
    states.load(dropped);
    if (replay.isNeeded?.(board, moves[dropped]!)) return false;
    made = 0;
    for (let index = dropped + 1; index < aims.length; index++)
      if (!replay.pursue(board, aims[index]!, make)) return false;
    return board.isWon() && dropped + made < moves.length;
  };

  recordFrom(0);
  // Round and round from the end, until every move has been found to be needed.
  for (let index = moves.length - 1, needed = 0; needed < moves.length; index--, needed++) {
    if (index < 0) index = moves.length - 1;
    if (!winsWithout(index)) continue;
    moves.splice(index, Infinity, ...rest.subarray(0, made));
    recordFrom(index);
    needed = -1;
  }
  states.load(0);
  return replay.reorder?.(board, moves) ?? moves;
}
