import { scramble } from '../search/key-set';
import type { Board } from './board';
import { disorder } from './disorder';
import { PAIRS, pairOf } from './tables';

/** The weights that order a search. */
interface Weights {
  readonly misfit: number;
  /** Penalties on more of the same draw a search out of a corner that only looks promising. */
  readonly sameMove: number;
  readonly sameMisfits: number;
  readonly noise: number;
}

/** Wins an easy position soonest. */
export const GREEDY: Weights = { misfit: 16, sameMove: 15, sameMisfits: 12, noise: 0 };
/** Hard positions are won by passing up an inviting move, so this one is slow to be tempted. */
export const VARIED: Weights = { misfit: 4, sameMove: 40, sameMisfits: 12, noise: 30 };
/** Seldom jumps about the tree, so it is the quickest to exhaust it. */
export const PLAIN: Weights = { misfit: 16, sameMove: 0, sameMisfits: 0, noise: 0 };

const COUNTER_BITS = 14;

/** Scores the positions of one search, the lowest best, and remembers what it has seen too much of. */
export class Heuristic {
  /** Keys that collide share a counter. That can only change the order of the search. */
  private readonly counters = new Uint16Array(1 << COUNTER_BITS);

  /** Each seed makes its own noise, and so leads the search another way. */
  constructor(
    private readonly weights: Weights,
    private readonly seed = 0,
  ) {}

  /** For the position that putting `card` on `host` has just led to. */
  score(board: Board, card: number, host: number): number {
    const { misfit, sameMove, sameMisfits, noise } = this.weights;
    const stage = board.faceDown + board.onFoundations;
    return (
      disorder(board, misfit) +
      sameMove * Math.sqrt(this.count(stage * PAIRS + pairOf(card, host))) +
      sameMisfits * Math.sqrt(this.count(board.misfitHash + board.onFoundations)) +
      (noise * (scramble(board.hashLow ^ scramble(this.seed)) >>> 0)) / 2 ** 32
    );
  }

  private count(key: number): number {
    return this.counters[scramble(key) >>> (32 - COUNTER_BITS)]!++;
  }
}
