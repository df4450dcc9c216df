import type { Advice } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { KnownPosition, Position } from '../../engine/position';

/** Work that yields wherever it can be paused or dropped. */
export type Sliced<T> = Generator<void, T>;

/** Plays a family of games from what can be known. It is not asked about a won position. */
export interface Player {
  /** At most so many plans. Asking again after each move of the best one must never lead round in a circle. */
  think(position: KnownPosition, mostPlans: number): Sliced<Advice>;
  /** The chance after a move that shows an unknown card, before that card is seen. */
  chanceOfShowing(position: KnownPosition, move: Move): number;
  /** How easy a deal is, for its grade. The same deal always measures the same. */
  ease(start: Position): Sliced<number>;
}
