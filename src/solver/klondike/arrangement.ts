import { KING } from '../../engine/card';
import { type PackedFace, rankOfFace } from '../search/face';

/**
 * A set of cards is two words, with twins at the same bit of each. A word holds a black suit in its low half and a red
 * one in its high half, from the Ace up.
 */
export type CardSet = Int32Array;

const HALF = 16;
const ACES = 1 | (1 << HALF);
const KINGS = ACES << (KING - 1);

export function newCardSet(): CardSet {
  return new Int32Array(2);
}

export function toggle(cards: CardSet, card: PackedFace): void {
  cards[card & 1]! ^= bitOf(card);
}

/** Adds up neighbouring bits, then pairs, then nibbles. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Which cards are free to be seated or banked, whatever was done with them before. */
export class Arrangement {
  readonly free = newCardSet();
  /** They are hosts, and need none. */
  readonly pinned = newCardSet();
  /** Free cards that may also stay in the stock. */
  optional = newCardSet();
  columnsForKings = 0;
  private readonly bankable = newCardSet();

  /** `KlondikeBoard.isSafe`, with every free card banked that can be. */
  isSafe(card: PackedFace): boolean {
    const rank = rankOfFace(card);
    return (
      this.heightOf(card) === rank - 1 &&
      this.heightOf(card ^ 1) >= rank - 3 &&
      Math.min(this.heightOf(card ^ 2), this.heightOf(card ^ 3)) >= rank - 2
    );
  }

  /** Whether the table could be as it is just after a card is freed, when the next of its suit cannot be banked yet. */
  canFree(card: PackedFace): boolean {
    const { free, pinned, bankable } = this;
    const word = card & 1;
    const bit = bitOf(card);
    const wasPinned = pinned[word]! & bit;
    bankable[word] = (free[word]! & ~(bit << 1)) | bit;
    bankable[word ^ 1] = free[word ^ 1]!;
    free[word]! ^= bit;
    pinned[word]! ^= wasPinned;
    const canFree = this.canPlaceAll(0, 0);
    free[word]! ^= bit;
    pinned[word]! ^= wasPinned;
    return canFree;
  }

  /**
   * Whether every free card has a place, if at least these are seated. It banks all that it can, and then seats a host
   * for the lowest card that lacks one. Seating more never takes a need away, so a failure is final.
   */
  private canPlaceAll(seatedA: number, seatedB: number): boolean {
    const { free, pinned, optional, bankable } = this;
    const bankedA = fromAces(bankable[0]! & ~seatedA);
    const bankedB = fromAces(bankable[1]! & ~seatedB);
    const a = seatedA | (free[0]! & ~bankedA & ~optional[0]!);
    const b = seatedB | (free[1]! & ~bankedB & ~optional[1]!);
    if (countBits((a & KINGS) | ((b & KINGS) << 1)) > this.columnsForKings) return false;

    const roomA = (otherColour(a | pinned[0]!) >> 1) | KINGS;
    const roomB = (otherColour(b | pinned[1]!) >> 1) | KINGS;
    const wanted = otherColour(((a | b) & ~(roomA | roomB)) | (a & b & ~(roomA & roomB))) << 1;
    if (wanted === 0) return true;
    const spareA = free[0]! & ~a;
    const spareB = free[1]! & ~b;
    if (wanted & ~(spareA | spareB)) return false;
    const host = lowestOf(wanted);
    // Nothing lower will be seated after this. So a card that cannot be banked costs no more to seat than its twin.
    if (host & spareA & ~bankedA) return this.canPlaceAll(a | host, b);
    if (host & spareB & ~bankedB) return this.canPlaceAll(a, b | host);
    return (
      ((host & spareA) !== 0 && this.canPlaceAll(a | host, b)) ||
      ((host & spareB) !== 0 && this.canPlaceAll(a, b | host))
    );
  }

  private heightOf(card: PackedFace): number {
    return 32 - Math.clz32((fromAces(this.free[card & 1]!) >> halfOf(card)) & 0xffff);
  }
}

function bitOf(card: PackedFace): number {
  return 1 << (rankOfFace(card) - 1 + halfOf(card));
}

function halfOf(card: PackedFace): number {
  return (card & 2) * (HALF / 2);
}

function otherColour(cards: number): number {
  return (cards << HALF) | (cards >>> HALF);
}

/** One card of the lowest rank. */
function lowestOf(cards: number): number {
  const ranks = cards | (cards >>> HALF);
  const black = ranks & -ranks;
  return cards & black || black << HALF;
}

/** Each suit's cards as far as the first that is missing. */
function fromAces(cards: number): number {
  return cards & ~(cards + ACES);
}
