import type { Board } from './board';
import { scramble } from './hash-index';
import { PAIRS, pairOf } from './tables';

const SAME_MOVE = 20;
const SAME_MISFITS = 12;
const MOST_NOISE = 80;
const COUNTER_BITS = 14;

/** Penalties that draw a search out of a corner which only looks promising: it tires of more of the same. */
export class Whims {
  /** Keys that collide share a counter. That can only change the order of the search. */
  private readonly counters = new Uint16Array(1 << COUNTER_BITS);

  /** Each seed but 0 adds its own noise, and so leads the search another way. */
  constructor(private readonly seed: number) {}

  /** Counts the position that putting `card` on `host` has just led to, and gives its penalty. */
  penalty(board: Board, card: number, host: number): number {
    const stage = board.faceDown + board.onFoundations;
    const sameMoves = this.count(stage * PAIRS + pairOf(card, host));
    const sameMisfits = this.count(board.misfitHash + board.onFoundations);
    const noise = this.seed === 0 ? 0 : (scramble(board.hashLow ^ scramble(this.seed)) >>> 0) / 2 ** 32;
    return SAME_MOVE * Math.sqrt(sameMoves) + SAME_MISFITS * Math.sqrt(sameMisfits) + MOST_NOISE * noise;
  }

  private count(key: number): number {
    return this.counters[scramble(key) >>> (32 - COUNTER_BITS)]!++;
  }
}
