import type { Board } from './board';
import { scramble } from './hash-index';
import { PAIRS, pairOf } from './tables';

const SAME_MOVE = 20;
const SAME_MISFITS = 12;
const COUNTER_BITS = 14;

/** A penalty on more of the same, which draws a search out of a corner that only looks promising. */
export class Staleness {
  /** Keys that collide share a counter. That can only change the order of the search. */
  private readonly counters = new Uint16Array(1 << COUNTER_BITS);

  /** Counts the position that putting `card` on `host` has just led to, and gives its penalty. */
  count(board: Board, card: number, host: number): number {
    const stage = board.faceDown + board.onFoundations;
    return (
      SAME_MOVE * Math.sqrt(this.bump(stage * PAIRS + pairOf(card, host))) +
      SAME_MISFITS * Math.sqrt(this.bump(board.misfitHash + board.onFoundations))
    );
  }

  private bump(key: number): number {
    return this.counters[scramble(key) >>> (32 - COUNTER_BITS)]!++;
  }
}
