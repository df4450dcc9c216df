import { KING, SUITS } from '../../../engine/card';
import { isSafe } from '../moves';
import { CARDS, RANK, SUIT, type Tables } from '../tables';
import { HostMatching, NO_CARD } from './host-matching';
import type { UnmovedCards } from './unmoved';

/** The ranks, lowest and highest, that keep to the rules. */
export type Ranks = readonly [low: number, high: number];

/**
 * A position is two words of two suits each. A suit has bit r set if its card of rank r is unmoved, and one more bit,
 * always the lowest, at the rank that its foundation has reached.
 */
export type OnPosition = (low: number, high: number) => void;

const SUIT_BITS = KING + 1;
const SUIT_MASK = (1 << SUIT_BITS) - 1;
export const WON = (1 << KING) | (1 << (KING + SUIT_BITS));

/**
 * An easier game than the real one, with far fewer positions: if it cannot be won, neither can the real one.
 *
 * A card is *unmoved* while it lies where no move could have put it. Any other card in the columns lies on a host that
 * it fits, and can shift to another that comes free. This game forgets which host that is, and asks only that there is
 * one for each such card. So a position is just the unmoved cards and the heights of the foundations, and all the real
 * positions that differ by shuffling become one. A move takes an unmoved card to a host, banks a card, or takes one back.
 *
 * Only the cards within `ranks` are held to that: they are *strict*. The others are *lenient*: any number of them may
 * share a host, and they remain hosts after they are banked. Moving or banking one can then never do harm, so it is
 * done at once, and only the strict cards give the search any choices.
 */
export class RelaxedGame {
  readonly tables: Tables;
  readonly foundations = new Uint8Array(SUITS.length);
  private readonly start: UnmovedCards;
  private readonly matching: HostMatching;
  /** For each suit, the bits of its unmoved cards. */
  private readonly unmoved = new Uint16Array(SUITS.length);
  /** For each suit, the rank up to which cards had left play for good at the start. */
  private readonly gone: Uint8Array;
  private readonly low: number;
  private readonly high: number;
  private readonly strictCards: readonly number[];
  private readonly lenientCards: readonly number[];
  /** The hosts that strict cards fit. */
  private readonly strictHosts: readonly number[];

  /** Reports the first position at once. */
  constructor(
    start: UnmovedCards,
    ranks: Ranks,
    private readonly report: OnPosition,
  ) {
    const { tables, foundations } = start;
    [this.low, this.high] = ranks;
    this.tables = tables;
    this.start = start;
    this.strictCards = start.cards.filter((card) => this.isStrict(card));
    this.lenientCards = start.cards.filter((card) => !this.isStrict(card));
    this.matching = new HostMatching(tables);
    this.strictHosts = [...new Set(this.matching.choices.filter((_, card) => this.isStrict(card)).flat())];
    this.foundations.set(foundations);
    this.gone = foundations.map((rank) => (tables.takeBack ? 0 : rank));
    for (const card of start.cards) this.unmoved[SUIT[card]!]! |= 1 << RANK[card]!;
    this.finishMove(this.word(0), this.word(2));
  }

  /** Reports the positions one move on from the given one, the most promising last. */
  expand(low: number, high: number): void {
    const { foundations, matching } = this;
    this.load(low, high);
    this.matchAll();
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
      if (rank < this.low || isSafe(this, card) || !matching.hasRoom(matching.choices[card]!, NO_CARD)) continue;
      foundations[suit] = rank - 1;
      this.finishMove(low, high);
    }
    for (let suit = 0; suit < SUITS.length; suit++) {
      if (!this.canBank(suit)) continue;
      this.bank(suit * KING + foundations[suit]!);
      this.finishMove(low, high);
    }
    for (const card of this.strictCards) {
      if (!this.canLift(card) || !matching.hasRoom(this.choicesOf(card), this.topOf(card))) continue;
      this.markMoved(card);
      this.finishMove(low, high);
    }
  }

  private matchAll(): void {
    const { matching, foundations } = this;
    for (const host of this.strictHosts) matching.open[host] = Number(this.isOpen(host));
    matching.clear();
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let rank = Math.max(this.low, foundations[suit]! + 1); rank <= this.high; rank++) {
        const card = suit * KING + rank - 1;
        if (!this.isUnmoved(card)) matching.add(card, this.topOf(card));
      }
    }
  }

  /** Makes the moves that cost nothing, reports the result, and goes back to the position before the move. */
  private finishMove(low: number, high: number): void {
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      for (const card of this.lenientCards) {
        if (!this.canLift(card) || !this.hasOpenHost(card)) continue;
        this.markMoved(card);
        hasMoved = true;
      }
      for (let suit = 0; suit < SUITS.length; suit++) {
        for (let card = suit * KING + this.foundations[suit]!; card < (suit + 1) * KING; card++) {
          if (this.isStrict(card) || this.isCovered(card)) break;
          hasMoved ||= this.isUnmoved(card);
          this.bank(card);
        }
      }
    }
    this.report(this.word(0), this.word(2));
    this.load(low, high);
  }

  private canBank(suit: number): boolean {
    const card = suit * KING + this.foundations[suit]!;
    return this.foundations[suit]! < KING && !this.isCovered(card) && this.matching.canSpare(card);
  }

  private canLift(card: number): boolean {
    return this.isUnmoved(card) && !(this.start.faceDown[card] && this.isCovered(card));
  }

  private hasOpenHost(card: number): boolean {
    for (const host of this.choicesOf(card)) if (this.isOpen(host) && host !== this.topOf(card)) return true;
    return false;
  }

  /** A whole column may not move to an empty one. */
  private choicesOf(card: number): readonly number[] {
    return this.start.under[card]! >= CARDS ? this.tables.hosts[card]! : this.matching.choices[card]!;
  }

  /** The last of the unmoved cards that lie one on another above this one. It is carried along, so it cannot be landed on. */
  private topOf(card: number): number {
    return this.isCovered(card) ? this.topOf(this.start.over[card]!) : card;
  }

  private isOpen(host: number): boolean {
    if (this.isCovered(host)) return false;
    return host >= CARDS || RANK[host]! > (this.isStrict(host) ? this.foundations : this.gone)[SUIT[host]!]!;
  }

  private isCovered(host: number): boolean {
    const card = this.start.over[host]!;
    return card !== NO_CARD && this.isUnmoved(card);
  }

  private isUnmoved(card: number): boolean {
    return ((this.unmoved[SUIT[card]!]! >> RANK[card]!) & 1) === 1;
  }

  private isStrict(card: number): boolean {
    return RANK[card]! >= this.low && RANK[card]! <= this.high;
  }

  private markMoved(card: number): void {
    this.unmoved[SUIT[card]!]! &= ~(1 << RANK[card]!);
  }

  private bank(card: number): void {
    this.markMoved(card);
    this.foundations[SUIT[card]!]!++;
  }

  private word(suit: number): number {
    const { unmoved, foundations } = this;
    const second = unmoved[suit + 1]! | (1 << foundations[suit + 1]!);
    return unmoved[suit]! | (1 << foundations[suit]!) | (second << SUIT_BITS);
  }

  private load(low: number, high: number): void {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const bits = ((suit < 2 ? low : high) >> ((suit & 1) * SUIT_BITS)) & SUIT_MASK;
      this.foundations[suit] = 31 - Math.clz32(bits & -bits);
      this.unmoved[suit] = bits & (bits - 1);
    }
  }
}
