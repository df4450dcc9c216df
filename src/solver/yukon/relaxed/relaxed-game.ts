import { KING, SUITS } from '../../../engine/card';
import { newState, type PackedMove, type Searchable } from '../../search/board';
import { DepthFirst } from '../../search/depth-first';
import type { Key } from '../../search/key';
import { isSafe } from '../moves';
import { CARDS, RANK, SUIT, type Tables } from '../tables';
import { HostMatching, NO_CARD } from './host-matching';
import type { UnmovedCards } from './unmoved';

/** The ranks, lowest and highest, that keep to the rules. */
export type Ranks = readonly [low: number, high: number];

/** A step is one of these, plus a card. */
const [LIFT, BANK, TAKE_BACK] = [0, 64, 128];

const UNMOVED_BYTES = 2 * SUITS.length;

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
class RelaxedGame implements Searchable {
  readonly state = newState(UNMOVED_BYTES + SUITS.length);
  readonly tables: Tables;
  readonly foundations = this.state.subarray(UNMOVED_BYTES);
  private readonly start: UnmovedCards;
  private readonly matching: HostMatching;
  /** For each suit, the bits of its unmoved cards. */
  private readonly unmoved = new Uint16Array(this.state.buffer, 0, SUITS.length);
  /** For each suit, the rank up to which cards had left play for good at the start. */
  private readonly gone: Uint8Array;
  private readonly low: number;
  private readonly high: number;
  private readonly strictCards: readonly number[];
  private readonly lenientCards: readonly number[];
  /** The hosts that strict cards fit. */
  private readonly strictHosts: readonly number[];

  constructor(start: UnmovedCards, ranks: Ranks) {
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
    this.makeFreeMoves();
  }

  isWon(): boolean {
    return this.foundations[0]! + this.foundations[1]! + this.foundations[2]! + this.foundations[3]! === CARDS;
  }

  /** The most promising first. */
  listSteps(steps: Int32Array): number {
    const { foundations, matching } = this;
    this.matchAll();
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = suit * KING + foundations[suit]!;
      steps[0] = BANK + card;
      if (this.canBank(suit) && isSafe(this, card)) return 1;
    }
    let count = 0;
    for (let index = this.strictCards.length - 1; index >= 0; index--) {
      const card = this.strictCards[index]!;
      if (this.canLift(card) && matching.hasRoom(this.choicesOf(card), this.topOf(card))) steps[count++] = LIFT + card;
    }
    for (let suit = 0; suit < SUITS.length; suit++) {
      if (this.canBank(suit)) steps[count++] = BANK + suit * KING + foundations[suit]!;
    }
    for (let suit = 0; suit < SUITS.length && this.tables.takeBack; suit++) {
      const rank = Math.min(foundations[suit]!, this.high);
      const card = suit * KING + rank - 1;
      if (rank < this.low || isSafe(this, card) || !matching.hasRoom(matching.choices[card]!, NO_CARD)) continue;
      steps[count++] = TAKE_BACK + card;
    }
    return count;
  }

  make(step: PackedMove): void {
    const card = step % BANK;
    if (step >= TAKE_BACK) this.foundations[SUIT[card]!] = RANK[card]! - 1;
    else if (step >= BANK) this.bank(card);
    else this.markMoved(card);
    this.makeFreeMoves();
  }

  /** Exact. For each suit: its unmoved cards, and below them a bit at the height of its foundation. */
  writeKey(key: Key): void {
    const { unmoved, foundations } = this;
    key.low = unmoved[0]! | (1 << foundations[0]!) | ((unmoved[1]! | (1 << foundations[1]!)) << 16);
    key.high = unmoved[2]! | (1 << foundations[2]!) | ((unmoved[3]! | (1 << foundations[3]!)) << 16);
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

  private makeFreeMoves(): void {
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
}

export function relaxedSearch(start: UnmovedCards, ranks: Ranks): DepthFirst<RelaxedGame> {
  return new DepthFirst(new RelaxedGame(start, ranks), { listMoves: (game, steps) => game.listSteps(steps) });
}
