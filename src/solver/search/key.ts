import { mersenneTwister } from '../../engine/mersenne-twister';

/** How many facts `toggle` tells apart. */
const FACTS = 4096;
const FACT_WORDS = Int32Array.from({ length: 2 * FACTS }, mersenneTwister([FACTS]));

/** A random word, always the same for one fact. */
export function wordOf(fact: number): number {
  return FACT_WORDS[2 * fact]!;
}

/**
 * A 64-bit hash of a position, as two words: two of a million positions share one about once in 40 million searches,
 * which is the one chance that a proof takes. It is a sum of parts, so that columns whose order does not matter can be
 * one part each. A board whose position fits in 64 bits sets `low` and `high` itself.
 */
export class Key {
  low = 0;
  high = 0;
  private partLow = 0;
  private partHigh = 0;

  clear(): void {
    this.low = 0;
    this.high = 0;
  }

  /** Zobrist hashing, for a board that keeps its key up to date: adds a fact, or takes it out again. */
  toggle(fact: number): void {
    this.low ^= FACT_WORDS[2 * fact]!;
    this.high ^= FACT_WORDS[2 * fact + 1]!;
  }

  /** Adds a value of up to 32 bits to the present part. Within a part, order matters. */
  mix(value: number): void {
    const low = Math.imul(this.partLow + value + 1, 0x9e3779b1);
    const high = Math.imul(this.partHigh + value + 1, 0x85ebca6b);
    this.partLow = low ^ (high >>> 15);
    this.partHigh = high ^ (this.partLow >>> 13);
  }

  /** Mixes in `bytes[from]` up to, but not including, `bytes[to]`. */
  mixBytes(bytes: Uint8Array, from: number, to: number): void {
    let at = from;
    for (; at + 2 < to; at += 3) this.mix(bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (1 << 24));
    for (; at < to; at++) this.mix(bytes[at]!);
  }

  /** Must follow the last value of every part. */
  endPart(): void {
    this.mix(0);
    this.low = (this.low + Math.imul(this.partLow, 0xc2b2ae35)) | 0;
    this.high = (this.high + Math.imul(this.partHigh, 0x27d4eb2f)) | 0;
    this.partLow = 0;
    this.partHigh = 0;
  }
}
