import type { Suit } from '../../engine/card';
import { type Card, DECK, rankOf, SUITS, suitOf } from '../../engine/card';
import type { VariantId } from '../../engine/variant';
import { ALTERNATING } from '../../variants/shared/building';
import { fillsGap } from '../../variants/shared/faults';
import { neededUpBefore, YUKON_RULES } from '../../variants/yukon/rules';

/** In the solver a card is its index in `DECK`, so the next card of its suit is `card + 1`. */
export const CARDS = DECK.length;
/** A face-down card of a visible position. It fits nowhere and holds nothing, even once it is uncovered. */
export const UNKNOWN = CARDS;
/** What the deepest card of a column lies on, and the top of an empty column. */
export const GROUND = UNKNOWN + 1;

export const RANK = Uint8Array.from([...DECK.map(rankOf), 0]);
/** As an index into `SUITS`. */
export const SUIT = Uint8Array.from([...DECK.map((card) => SUITS.indexOf(suitOf(card))), 0]);

const INDEX = new Map<Card, number>(DECK.map((card, index) => [card, index]));

export function packCard(card: Card): number {
  return INDEX.get(card)!;
}

/** A variant's rules as look-ups by card. Each is filled in by asking the engine, so the two cannot disagree. */
export interface Tables {
  readonly takeBack: boolean;
  /** Whether two cards can each land on the other. */
  readonly isTwoWay: boolean;
  /** Whether the rules are those that `TwinGame` plays. */
  readonly hasTwins: boolean;
  /** The cards that a card may land on. */
  readonly hosts: readonly (readonly number[])[];
  readonly mostHosts: number;
  /** The cards that may land on a card. */
  readonly guests: readonly (readonly number[])[];
  /** The cards that may fill an empty column. */
  readonly fillers: readonly number[];
  /** 1 for each of `fillers`. */
  readonly fills: Uint8Array;
  /** 1 at `pairOf(card, host)` if the card may land on the host, which may be `GROUND`. */
  readonly fits: Uint8Array;
  /** At `card * 4 + suit`, the rank which that foundation needs before the card is safe. */
  readonly safeHeights: Uint8Array;
}

const PAIRS = 64 * 64;

export function pairOf(card: number, host: number): number {
  return (card << 6) | host;
}

const tablesByVariant = new Map<VariantId, Tables>();

export function tablesOf(variant: VariantId): Tables {
  const tables = tablesByVariant.get(variant) ?? deriveTables(variant);
  tablesByVariant.set(variant, tables);
  return tables;
}

function highestOf(cards: readonly Card[], suit: Suit): number {
  return Math.max(0, ...cards.filter((card) => suitOf(card) === suit).map(rankOf));
}

function deriveTables(variant: VariantId): Tables {
  const rules = YUKON_RULES.find(({ id }) => id === variant)!;
  const cardsWhere = (test: (card: Card) => boolean): number[] => DECK.filter(test).map(packCard);
  const hosts = [...DECK.map((card) => cardsWhere((host) => rules.building.fits(card, host))), []];
  const guests = [...DECK.map((host) => cardsWhere((card) => rules.building.fits(card, host))), []];
  const fillers = cardsWhere((card) => fillsGap(rules.gap, card));
  const fitting = new Uint8Array(PAIRS);
  for (let card = 0; card < CARDS; card++) for (const host of hosts[card]!) fitting[pairOf(card, host)] = 1;
  for (const card of fillers) fitting[pairOf(card, GROUND)] = 1;
  return {
    hasTwins: rules.building === ALTERNATING && rules.gap === 'king' && rules.takeBack,
    takeBack: rules.takeBack,
    isTwoWay: hosts.some((cards, card) => cards.some((host) => fitting[pairOf(host, card)])),
    hosts,
    mostHosts: Math.max(...hosts.map(({ length }) => length)),
    guests,
    fillers,
    fills: Uint8Array.from(RANK, (_, card) => Number(fillers.includes(card))),
    fits: fitting,
    safeHeights: Uint8Array.from(
      DECK.flatMap((card) => SUITS.map((suit) => highestOf(neededUpBefore(card, rules), suit))),
    ),
  };
}
