import type { Grade, Knot, Verdict } from '../engine/advice';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import type { VariantId } from '../engine/variant';
import type { Player } from './player/player';

/** Tables double as they fill, and the old one lives until it is copied. This keeps the peak under 128 MB. */
export const MOST_BYTES = 48 * 2 ** 20;

/** A search of one position, which can be carried on a slice at a time. */
export interface Search {
  readonly verdict: Verdict;
  /** The positions reached so far. */
  readonly nodes: number;
  /** The memory that its tables take. */
  readonly bytes: number;
  /** Whether it has nothing left to try, though it has no verdict. */
  readonly hasGivenUp?: boolean;
  /** Searches about so many more positions, or until there is a verdict. */
  run(nodes: number): void;
  /** Once the verdict is `winnable`: every move until all the cards are up, with detours taken out. */
  line(): Move[];
}

/** What a family of games provides, as `solver` in `solver/<family>/index.ts`. */
export interface Solver {
  search(position: Position): Search;
  readonly player: Player;
  /** Why a position is lost, where that can be put in a sentence. */
  knot?(position: Position): Knot | undefined;
  /** The search passes over a deal that takes more nodes than this to prove, since there is always another. */
  readonly nodesPerDeal: number;
  /** Where winnable deals take too long to find: deal numbers that were proved ahead of time, by grade. */
  readonly provedDeals?: Readonly<Record<VariantId, Readonly<Record<Grade, readonly number[]>>>>;
}
