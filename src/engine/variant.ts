import type { Card } from './card';
import type { Fault } from './fault';
import type { AnyPile, AnyPiles, MaybeCard, Piles } from './pile';

/** As in links and saves: `russian`, `klondike-3`. */
export type VariantId = string;

/** A face-up card about to be moved. */
export interface Lift {
  readonly card: Card;
  readonly source: AnyPile;
  /** The card, then all that lies on it. */
  readonly group: readonly Card[];
}

export interface StockRules {
  /** How many cards one draw takes. */
  readonly cardsPerDraw: number;
  /** Whether the waste can be turned over again and again. One free pass then shows the whole stock. */
  readonly isEndless: boolean;
  drawFault(piles: AnyPiles): Fault | undefined;
  draw<Hidden extends MaybeCard>(piles: Piles<Hidden>): Piles<Hidden>;
}

/** All that sets one game apart. What holds in every game is in `rules.ts`, which is the only caller of the faults. */
export interface Rules {
  readonly id: VariantId;
  /** In English, as links and the command line have it. These three are also ids in the catalogue of words. */
  readonly name: string;
  /** For where the name does not fit. */
  readonly shortName?: string;
  /** What sets it apart from its relatives, if the name does not say. */
  readonly tagline?: string;
  /** Other names that people type. */
  readonly aliases?: readonly string[];

  readonly deck: readonly Card[];
  /** Deal numbers below this are shuffled by the first generator. It is 32,000 unless given. */
  readonly firstTwisterDeal?: bigint;
  deal(shuffled: readonly Card[]): Piles;
  /** Whether the deal chooses the rank that the foundations start from. */
  readonly dealsBase?: boolean;

  /** Whether `card` may lie on `host` in a column. */
  fits(card: Card, host: Card): boolean;
  liftFault(lift: Lift): Fault | undefined;
  landFault(lift: Lift, target: AnyPile, piles: AnyPiles): Fault | undefined;
  readonly stock?: StockRules;
  /** What follows by itself within a move: finished runs leave, the reserve fills a gap. */
  settle?<Hidden extends MaybeCard>(piles: Piles<Hidden>): Piles<Hidden>;

  /** Whether a card that can go up may do so without ever costing the game. */
  isSafe(card: Card, source: AnyPile, piles: AnyPiles): boolean;
  /** Where games are won by whole runs: whether `card` on `host` is part of one. */
  joins?(card: Card, host: Card): boolean;
}

export interface Variant extends Rules {
  /** The game that it is a form of. This names its folders under `variants/` and `solver/`. */
  readonly family: string;
}
