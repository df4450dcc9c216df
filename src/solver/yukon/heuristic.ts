import { scramble } from '../search/key-set';
import type { YukonBoard } from './board';
import { type Costs, Disorder } from './disorder';
import type { Hash } from './hash';
import { FOUNDATION, movedCard, type PackedMove, sourceOf, targetOf, turnsUp } from './packed-move';
import { PAIRS, pairOf } from './tables';

/** The weights that order a search. */
export interface Weights extends Costs {
  /** For each unit of the dead-end test's `effort`. */
  readonly effort: number;
  /** Penalties on a move, or a set of misfits, that has come up often. They draw a search out of a false lead. */
  readonly sameMove: number;
  readonly sameMisfits: number;
  /** The most that is added at random. */
  readonly noise: number;
}

/** Wins an easy position soonest. */
export const GREEDY: Weights = {
  inPlay: 4,
  misfit: 16,
  blocker: 3,
  climb: 2,
  effort: 0.7,
  sameMove: 15,
  sameMisfits: 12,
  noise: 0,
};
/** Where cards build both ways few moves are safe, so banking has to be worth more. */
export const GREEDY_BOTH_WAYS: Weights = { ...GREEDY, inPlay: 64, misfit: 24, blocker: 12, climb: 16, sameMove: 8 };
/** Hard positions are won by passing up an inviting move, so these favour the untried. */
export const VARIED: Weights = { ...GREEDY, misfit: 4, sameMove: 40, noise: 30 };
/** Seldom jumps about the tree, so it is the quickest to exhaust it. */
export const PLAIN: Weights = { ...GREEDY, sameMove: 0, sameMisfits: 0 };

const COUNTER_BITS = 14;

/** Scores the positions of one search, the lowest best, and counts what has come up before. */
export class Heuristic {
  private readonly disorder: Disorder;
  /** Keys that collide share a counter. That can only change the order of the search. */
  private readonly counters = new Uint16Array(1 << COUNTER_BITS);
  private effort = 0;

  /** Each seed makes its own noise, and so leads the search another way. */
  constructor(
    private readonly board: YukonBoard,
    private readonly weights: Weights,
    private readonly seed: number,
  ) {
    this.disorder = new Disorder(board, weights);
  }

  /** Takes in the board's position. Its moves are all scored with its own effort, since most are never made. */
  measure(effort: number): void {
    this.effort = effort;
    this.disorder.measure();
  }

  /** For the position that a move would lead to, which has this hash. */
  score(move: PackedMove, hash: Hash): number {
    const { board } = this;
    const { effort, sameMove, sameMisfits, noise } = this.weights;
    const card = movedCard(move);
    const banks = targetOf(move) === FOUNDATION;
    const banked = board.onFoundations + (banks ? 1 : 0) - (sourceOf(move) === FOUNDATION ? 1 : 0);
    const stage = banked + board.faceDown - (turnsUp(move) ? 1 : 0);
    return Math.round(
      this.disorder.after(move) +
        sameMove * Math.sqrt(this.count(stage * PAIRS + pairOf(card, banks ? card : board.top(targetOf(move))))) +
        sameMisfits * Math.sqrt(this.count(hash.misfits + banked)) +
        (noise * (scramble(hash.low ^ scramble(this.seed)) >>> 0)) / 2 ** 32 +
        effort * this.effort,
    );
  }

  private count(key: number): number {
    return this.counters[scramble(key) >>> (32 - COUNTER_BITS)]!++;
  }
}
