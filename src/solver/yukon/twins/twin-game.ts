import { newState, type Searchable } from '../../search/board';
import type { Key } from '../../search/key';
import { NO_CARD } from '../relaxed/host-matching';
import type { UnmovedCards } from '../relaxed/unmoved';
import { CARDS, pairOf, RANK, SUIT } from '../tables';
import {
  ACES,
  ALL,
  above,
  BIT,
  BLACK,
  below,
  both,
  COLOUR,
  COLOURS,
  countKings,
  either,
  firstCard,
  KINGS,
  RED,
  twinsOf,
} from './card-bits';

// Where each set of cards begins in a position's words.
const UNMOVED = 0;
const BANKED = 2;
const UNCOVERED = 4;
const POSTPONED = 6;
/** How many columns have no unmoved card. */
const GAPS = 8;
/** The card that the last step postponed, `NO_CARD` or `FAILED`. */
const LAST = 9;
const FAILED = -2;
const WORDS = 10;
export const TWIN_BYTES = 4 * WORDS;

/** A card that goes to some host, `BANK` plus a card that goes to its foundation, or `POSTPONE` plus a card. */
export type Step = number;
export const BANK = 64;
export const POSTPONE = 2 * BANK;

/**
 * Yukon as a relaxed game (see `RelaxedGame`) with every rank strict. In Yukon two twins share two hosts that no other
 * card fits, so whether each moved card has a host is a matter of counting, and a whole colour is counted at once.
 */
export class TwinGame implements Searchable {
  private readonly words: Int32Array;
  /** Unmoved cards that cannot be lifted until they are uncovered. */
  private readonly faceDown = new Int32Array(COLOURS);
  /** Kings that start a column, and so have no use for a gap. */
  private readonly leadingKings = new Int32Array(COLOURS);
  /** Unmoved cards that have one of their own hosts among the unmoved cards on them. */
  readonly carriers = new Int32Array(COLOURS);

  /** It keeps to the last `TWIN_BYTES` of the state. */
  constructor(
    readonly start: UnmovedCards,
    readonly state = newState(TWIN_BYTES),
  ) {
    const words = new Int32Array(state.buffer, state.length - TWIN_BYTES);
    this.words = words;
    words[LAST] = NO_CARD;
    for (let card = 0; card < CARDS; card++) {
      if (RANK[card]! <= start.foundations[SUIT[card]!]!) this.toggle(BANKED, card);
      if (start.over[card] === NO_CARD) this.toggle(UNCOVERED, card);
    }
    words[GAPS] = start.over.subarray(CARDS).filter((card) => card === NO_CARD).length;
    for (const card of start.cards) {
      this.toggle(UNMOVED, card);
      if (start.faceDown[card]) this.faceDown[COLOUR[card]!]! |= BIT[card]!;
      if (start.under[card]! >= CARDS) this.leadingKings[COLOUR[card]!]! |= BIT[card]! & KINGS;
      for (let other = start.over[card]!; other !== NO_CARD; other = start.over[other]!) {
        if (start.tables.hosts[card]!.includes(other)) this.carriers[COLOUR[card]!]! |= BIT[card]!;
      }
    }
  }

  get justPostponed(): number {
    return this.words[LAST]!;
  }

  /** Whether the last step could not be taken after all. */
  get hasFailed(): boolean {
    return this.words[LAST] === FAILED;
  }

  isWon(): boolean {
    return (this.banked(BLACK) & this.banked(RED)) === ALL;
  }

  get gaps(): number {
    return this.words[GAPS]!;
  }

  /** The gaps that no moved King needs. */
  get freeGaps(): number {
    return this.gaps - countKings(this.moved(BLACK), this.moved(RED));
  }

  unmoved(colour: number): number {
    return this.words[UNMOVED + colour]!;
  }

  banked(colour: number): number {
    return this.words[BANKED + colour]!;
  }

  postponed(colour: number): number {
    return this.words[POSTPONED + colour]!;
  }

  /** The cards that need a host. */
  moved(colour: number): number {
    return ALL & ~(this.unmoved(colour) | this.banked(colour));
  }

  /** The cards that can be hosts: those in the columns that no unmoved card lies on. */
  hosts(colour: number): number {
    return this.words[UNCOVERED + colour]! & ~this.banked(colour);
  }

  /**
   * Exact: for each colour the unmoved cards, and below them a bit for each foundation's height. What is postponed is
   * known to lose, so it is left out, except to tell a position from itself before the step that postponed a card.
   */
  writeKey(key: Key): void {
    if (this.hasFailed) return;
    key.low = (this.unmoved(BLACK) << 1) | (this.banked(BLACK) + ACES);
    key.high = (this.unmoved(RED) << 1) | (this.banked(RED) + ACES);
    if (this.justPostponed !== NO_CARD) key.toggle(this.justPostponed);
  }

  /** The unmoved cards that can go to a host now, less those postponed. */
  movable(colour: number): number {
    const liftable = this.liftable(colour, this.unmoved(colour), this.hosts(colour));
    return this.withRoom(colour, liftable & ~this.postponed(colour));
  }

  /** Those of `unmoved` that can be picked up to some purpose, when `uncovered` have no unmoved card on them. */
  liftable(colour: number, unmoved: number, uncovered: number): number {
    return unmoved & (~this.faceDown[colour]! | uncovered) & ~this.leadingKings[colour]!;
  }

  /** The cards that can go up, less those postponed. */
  bankable(colour: number): number {
    const hosts = this.hosts(colour);
    const next = (this.banked(colour) + ACES) & hosts & ~this.postponed(colour);
    return next & spareHosts(hosts, this.moved(1 - colour));
  }

  /** The cards that can come back from the foundations, less those that are safe there. */
  returnable(colour: number): number {
    const banked = this.banked(colour);
    return this.withRoom(colour, banked & ~below(banked) & ~this.safe(colour));
  }

  /** The cards whose guests, and their guests, are all up. */
  safe(colour: number): number {
    const guestsAreUp = above(both(this.banked(1 - colour))) | ACES;
    return guestsAreUp & (above(above(both(this.banked(colour))) | ACES) | ACES);
  }

  /** Safe cards go up at once. */
  make(step: Step): void {
    if (step >= POSTPONE) {
      this.toggle(POSTPONED, step - POSTPONE);
      this.words[LAST] = step - POSTPONE;
    } else if (this.take(step)) {
      this.words[LAST] = NO_CARD;
      while (this.bankSafeCard(BLACK) || this.bankSafeCard(RED));
    } else this.words[LAST] = FAILED;
  }

  /** Whether a step that the counting permits can be taken. A subclass may know better. */
  allows(_step: Step): boolean {
    return true;
  }

  /** False if it is not allowed. */
  protected take(step: Step): boolean {
    if (step >= BANK) this.bank(step - BANK);
    else this.place(step);
    return true;
  }

  private bankSafeCard(colour: number): boolean {
    const cards = this.bankable(colour) & this.safe(colour);
    return cards !== 0 && this.take(BANK + firstCard(colour, cards));
  }

  /** Puts an unmoved or a banked card on a host. */
  private place(card: number): void {
    const colour = COLOUR[card]!;
    if (this.banked(colour) & BIT[card]!) this.toggle(BANKED, card);
    else this.lift(card);
    this.words[POSTPONED + colour]! &= ~either(BIT[card]!);
    if (BIT[card]! & KINGS) this.words[POSTPONED + 1 - colour]! &= ~KINGS;
  }

  private bank(card: number): void {
    const colour = COLOUR[card]!;
    if (this.unmoved(colour) & BIT[card]!) this.lift(card);
    this.toggle(BANKED, card);
    this.words[POSTPONED + 1 - colour]! &= ~either(below(BIT[card]!));
  }

  /**
   * `cards`, less any whose only host among `hosts` lies on it, with nothing but unmoved cards between.
   * Those are given as `unmoved` for this colour, and `otherUnmoved` for the other.
   */
  withoutCarriers(colour: number, cards: number, hosts: number, unmoved: number, otherUnmoved: number): number {
    const { over, tables } = this.start;
    let kept = cards;
    for (let rest = cards & this.carriers[colour]! & ~below(both(hosts)); rest !== 0; rest &= rest - 1) {
      const card = firstCard(colour, rest);
      let top = card;
      for (let next = over[top]!; next !== NO_CARD; next = over[top]!) {
        if (((COLOUR[next] === colour ? unmoved : otherUnmoved) & BIT[next]!) === 0) break;
        top = next;
      }
      if (tables.fits[pairOf(card, top)]) kept &= ~BIT[card]!;
    }
    return kept;
  }

  private withRoom(colour: number, cards: number): number {
    const hosts = this.hosts(1 - colour);
    const found = cards & (roomAmong(hosts, this.moved(colour)) | (this.freeGaps > 0 ? KINGS : 0));
    return this.withoutCarriers(colour, found, hosts, this.unmoved(colour), this.unmoved(1 - colour));
  }

  private lift(card: number): void {
    const under = this.start.under[card]!;
    this.toggle(UNMOVED, card);
    if (under < CARDS) this.toggle(UNCOVERED, under);
    else this.words[GAPS]!++;
  }

  private toggle(set: number, card: number): void {
    this.words[set + COLOUR[card]!]! ^= BIT[card]!;
  }
}

/** The cards that would find a host among `hosts`, if those in `moved` keep one each. */
export function roomAmong(hosts: number, moved: number): number {
  return below(both(hosts)) | (below(either(hosts)) & ~twinsOf(moved));
}

/** The cards that are not needed as hosts, if each of `guests` is to keep one among `hosts`. */
export function spareHosts(hosts: number, guests: number): number {
  return ~above(either(guests)) | (~above(both(guests)) & twinsOf(hosts));
}
