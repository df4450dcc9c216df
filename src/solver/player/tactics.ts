import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import type { Board, PackedMove } from '../search/board';
import { spellPath } from '../search/paths';
import type { FeatureSpace, Features } from './features';

/**
 * What a board is to a plan.
 * - `goal`: the plan ends here. Any board on which an unknown card shows must be this, or have no moves.
 * - `last-resort`: the plan ends here only if no goal is in sight. The search goes on beyond it.
 * - `dead-end`: never go here.
 */
export type Standing = 'on-the-way' | 'goal' | 'last-resort' | 'dead-end';

/** How many positions to look beyond: as a rule, and while there is no plan at all. */
export interface Effort {
  readonly nodes: number;
  readonly mostNodes: number;
}

/** All that a family of games brings to the player. Its boards hold only what can be known. */
export interface Tactics<B extends Board = Board> {
  /** In the position, a card may be uncovered but not yet known. */
  boardOf(position: KnownPosition): B;
  /** The moves worth a thought, as `ListMoves` describes. */
  listMoves(board: B, moves: Int32Array): number;
  /** A test of the board, as it changes, against how it stands now. Every ending must be progress, as in `gainOf`. */
  standingFrom(board: B): () => Standing;
  /** For a family that plays less than the path that was valued, or whose board may allow a path that the rules do not. */
  planOf?(board: B, position: KnownPosition, path: readonly PackedMove[]): Plan | undefined;

  readonly space: FeatureSpace;
  /** Adds the board's features, and sets the prior. A card that the last move showed is still unknown. */
  describe(board: B, features: Features): void;
  /** The share of the network's correction that plans are ranked by, if not all. The rest is the prior's. */
  readonly trust?: number;
  /** Whether boards made from different positions share keys only if they are alike. Values are then remembered. */
  readonly hasLastingKeys?: boolean;

  /** `best-first` values every position and goes deep. `breadth-first` values only endings, a whole level at a time. */
  readonly order: 'best-first' | 'breadth-first';
  /** For `best-first`: a quick guess at what a move adds to the value. Moves are tried in that order, so err high. */
  promiseOf?(board: B, move: PackedMove): number;
  readonly effort: Effort;
  readonly trainingEffort: Effort;
  /** The value that a move must add to be worth making. Above 0, so that the shorter of two equal plans is taken. */
  readonly moveCost: number;
  /** How many moves a packed move counts as, if not one. */
  lengthOf?(move: PackedMove): number;
  /** Judges so many of the best plans again, by the mean over the cards that they may show. */
  readonly secondLook?: Effort & { readonly plans: number };

  /** Once no card is unknown: plans that are proved to win, if any are found. Asked again, they must not circle. */
  winningPlans?(position: KnownPosition): readonly Plan[];
  /**
   * For when the planner finds nothing: a way to any progress that gets shorter as it is followed, or `stuck` with
   * proof. It yields to pause. `nearestProgress` does this.
   */
  wayOut(position: KnownPosition, nodes: number): Generator<void, Plan | 'stuck' | undefined>;
  /** Whether the planner looks so far that a game is as good as lost once it needs a way out. */
  readonly losesByWayOut?: boolean;
}

export function planOf<B extends Board>(
  tactics: Tactics<B>,
  board: B,
  position: KnownPosition,
  path: readonly PackedMove[],
): Plan | undefined {
  return tactics.planOf ? tactics.planOf(board, position, path) : spellPath(board, position, path);
}
