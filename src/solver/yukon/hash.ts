import { mersenneTwister } from '../../engine/mersenne-twister';
import { CARDS, PAIRS } from './tables';

const randomWord = mersenneTwister([CARDS]);
const LOW_KEYS = Int32Array.from({ length: PAIRS }, randomWord);
const HIGH_KEYS = Int32Array.from({ length: PAIRS }, randomWord);

/**
 * A 64-bit hash of each card with what it lies on. A move changes one such pair, and the order of the columns
 * plays no part. Hashes compare only between boards that began as the same position.
 */
export class Hash {
  low = 0;
  high = 0;
  /** The same for only those cards that do not fit what they lie on, so shuffling leaves it alone. */
  misfits = 0;

  copy({ low, high, misfits }: Hash): void {
    this.low = low;
    this.high = high;
    this.misfits = misfits;
  }

  /** Adds a pair, as `pairOf` gives it, or takes it out again. */
  toggle(pair: number, fits: boolean): void {
    this.low ^= LOW_KEYS[pair]!;
    this.high ^= HIGH_KEYS[pair]!;
    if (!fits) this.misfits ^= LOW_KEYS[pair]!;
  }
}
