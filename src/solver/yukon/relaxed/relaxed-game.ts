import { KING, SUITS } from '../../../engine/card';
import { isSafe } from '../moves';
import { CARDS, RANK, SUIT, type Tables } from '../tables';
import type { Pins } from './pins';
import { NOBODY, Seating } from './seating';

/** The ranks, lowest and highest, that keep to the rules. */
export type Ranks = readonly [low: number, high: number];

/**
 * A position is two words of two suits each. A suit has bit r set if its card of rank r is pinned, and one more bit,
 * always the lowest, at the rank that its foundation has reached.
 */
export type OnPosition = (low: number, high: number) => void;

const SUIT_BITS = KING + 1;
const SUIT_MASK = (1 << SUIT_BITS) - 1;
export const WON = (1 << KING) | (1 << (KING + SUIT_BITS));

/**
 * An easier game than the real one, with far fewer positions: if it cannot be won, neither can the real one.
 * - It forgets which host a card lies on, and asks only that there is a seat for each. All the positions that differ
 *   by shuffling become one.
 * - Cards outside `ranks` are let off more. They need no seat to themselves, and remain hosts on the foundations.
 *   So their moves cost nothing, and are made at once.
 */
export class RelaxedGame {
  readonly tables: Tables;
  readonly foundations = new Uint8Array(SUITS.length);
  private readonly pins: Pins;
  private readonly seating: Seating;
  /** For each suit, the bits of its pinned cards. */
  private readonly pinned = new Uint16Array(SUITS.length);
  /** For each suit, the rank up to which cards had left play for good at the start. */
  private readonly gone: Uint8Array;
  private readonly low: number;
  private readonly high: number;
  private readonly strictPins: readonly number[];
  private readonly lenientPins: readonly number[];
  /** The seats that strict cards fit. */
  private readonly strictSeats: readonly number[];

  /** Reports the first position at once. */
  constructor(
    pins: Pins,
    ranks: Ranks,
    private readonly report: OnPosition,
  ) {
    const { tables, foundations } = pins;
    [this.low, this.high] = ranks;
    this.tables = tables;
    this.pins = pins;
    this.strictPins = pins.cards.filter((card) => this.isStrict(card));
    this.lenientPins = pins.cards.filter((card) => !this.isStrict(card));
    this.seating = new Seating(tables);
    this.strictSeats = [...new Set(this.seating.choices.filter((_, card) => this.isStrict(card)).flat())];
    this.foundations.set(foundations);
    this.gone = foundations.map((rank) => (tables.takeBack ? 0 : rank));
    for (const card of pins.cards) this.pinned[SUIT[card]!]! |= 1 << RANK[card]!;
    this.finishMove(this.word(0), this.word(2));
  }

  /** Reports the positions one move on from the given one, the most promising last. */
  expand(low: number, high: number): void {
    const { foundations, seating } = this;
    this.load(low, high);
    this.seatAll();
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = suit * KING + foundations[suit]!;
      if (!this.canBank(suit) || !isSafe(this, card)) continue;
      this.bank(card);
      this.finishMove(low, high);
      return;
    }
    for (let suit = 0; suit < SUITS.length && this.tables.takeBack; suit++) {
      const rank = Math.min(foundations[suit]!, this.high);
      const card = suit * KING + rank - 1;
      if (rank < this.low || isSafe(this, card) || !seating.hasRoom(seating.choices[card]!, NOBODY)) continue;
      foundations[suit] = rank - 1;
      this.finishMove(low, high);
    }
    for (let suit = 0; suit < SUITS.length; suit++) {
      if (!this.canBank(suit)) continue;
      this.bank(suit * KING + foundations[suit]!);
      this.finishMove(low, high);
    }
    for (const card of this.strictPins) {
      if (!this.canLift(card) || !seating.hasRoom(this.choicesOf(card), this.topOf(card))) continue;
      this.unpin(card);
      this.finishMove(low, high);
    }
  }

  private seatAll(): void {
    const { seating, foundations } = this;
    for (const seat of this.strictSeats) seating.open[seat] = Number(this.isOpen(seat));
    seating.clear();
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let rank = Math.max(this.low, foundations[suit]! + 1); rank <= this.high; rank++) {
        const card = suit * KING + rank - 1;
        if (!this.isPinned(card)) seating.seat(card, this.topOf(card));
      }
    }
  }

  /** Makes the moves that cost nothing, reports the result, and goes back to the position before the move. */
  private finishMove(low: number, high: number): void {
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      for (const card of this.lenientPins) {
        if (!this.canLift(card) || !this.hasOpenHost(card)) continue;
        this.unpin(card);
        hasMoved = true;
      }
      for (let suit = 0; suit < SUITS.length; suit++) {
        for (let card = suit * KING + this.foundations[suit]!; card < (suit + 1) * KING; card++) {
          if (this.isStrict(card) || this.isCovered(card)) break;
          hasMoved ||= this.isPinned(card);
          this.bank(card);
        }
      }
    }
    this.report(this.word(0), this.word(2));
    this.load(low, high);
  }

  private canBank(suit: number): boolean {
    const card = suit * KING + this.foundations[suit]!;
    return this.foundations[suit]! < KING && !this.isCovered(card) && this.seating.canSpare(card);
  }

  private canLift(card: number): boolean {
    return this.isPinned(card) && !(this.pins.faceDown[card] && this.isCovered(card));
  }

  private hasOpenHost(card: number): boolean {
    for (const seat of this.choicesOf(card)) if (this.isOpen(seat) && seat !== this.topOf(card)) return true;
    return false;
  }

  /** A whole column may not move to an empty one. */
  private choicesOf(card: number): readonly number[] {
    return this.pins.under[card]! >= CARDS ? this.tables.hosts[card]! : this.seating.choices[card]!;
  }

  /** The last of the cards pinned one on another above this one. It is carried along, so it cannot be landed on. */
  private topOf(card: number): number {
    return this.isCovered(card) ? this.topOf(this.pins.over[card]!) : card;
  }

  private isOpen(seat: number): boolean {
    if (this.isCovered(seat)) return false;
    return seat >= CARDS || RANK[seat]! > (this.isStrict(seat) ? this.foundations : this.gone)[SUIT[seat]!]!;
  }

  private isCovered(seat: number): boolean {
    const card = this.pins.over[seat]!;
    return card !== NOBODY && this.isPinned(card);
  }

  private isPinned(card: number): boolean {
    return ((this.pinned[SUIT[card]!]! >> RANK[card]!) & 1) === 1;
  }

  private isStrict(card: number): boolean {
    return RANK[card]! >= this.low && RANK[card]! <= this.high;
  }

  private unpin(card: number): void {
    this.pinned[SUIT[card]!]! &= ~(1 << RANK[card]!);
  }

  private bank(card: number): void {
    this.unpin(card);
    this.foundations[SUIT[card]!]!++;
  }

  private word(suit: number): number {
    const { pinned, foundations } = this;
    const second = pinned[suit + 1]! | (1 << foundations[suit + 1]!);
    return pinned[suit]! | (1 << foundations[suit]!) | (second << SUIT_BITS);
  }

  private load(low: number, high: number): void {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const bits = ((suit < 2 ? low : high) >> ((suit & 1) * SUIT_BITS)) & SUIT_MASK;
      this.foundations[suit] = 31 - Math.clz32(bits & -bits);
      this.pinned[suit] = bits & (bits - 1);
    }
  }
}
