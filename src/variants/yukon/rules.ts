import { type Card, DECK } from '../../engine/card';
import type { Variant } from '../../engine/variant';
import {
  ALTERNATING,
  ANY_SUIT,
  type Building,
  building,
  DOWN,
  IN_SUIT,
  OTHER_COLOUR,
  OTHER_SUIT,
  SAME_SUIT,
  UP_OR_DOWN,
} from '../shared/building';
import { Dealer, foundationsFor, range } from '../shared/dealing';
import { type Gap, landingFault, oneWayFault } from '../shared/faults';
import { areUp, guestsOf } from '../shared/safety';

export const COLUMN_COUNT = 7;

/** What the relatives of Yukon differ in. */
export interface YukonRules extends Pick<Variant, 'id' | 'name' | 'tagline'> {
  readonly building: Building;
  readonly gap: Gap;
  /** Whether a foundation's top card may return to a column. */
  readonly takeBack: boolean;
  /** For each face-up row of the deal, the first column that gets a card. Rows run until the deck is out. */
  readonly faceUpRows: readonly number[];
}

const usual = { building: ALTERNATING, gap: 'king', takeBack: false, faceUpRows: [2, 2, 2, 2, 1] } as const;

// biome-ignore format: one relative to a line
export const YUKON_RULES: readonly YukonRules[] = [
  { ...usual, id: 'yukon', name: 'Yukon', tagline: 'alternating colours', takeBack: true },
  { ...usual, id: 'russian', name: 'Russian', tagline: 'same suit', building: IN_SUIT, takeBack: true },
  { ...usual, id: 'roslin', name: 'Roslin', tagline: 'up or down, alternating colours', building: building(UP_OR_DOWN, OTHER_COLOUR) },
  { ...usual, id: 'alaska', name: 'Alaska', tagline: 'up or down, same suit', building: building(UP_OR_DOWN, SAME_SUIT) },
  { ...usual, id: 'moosehide', name: 'Moosehide', tagline: 'any other suit', building: building(DOWN, OTHER_SUIT) },
  { ...usual, id: 'ukrainian', name: 'Ukrainian', tagline: 'any card fills a gap', gap: 'any-card' },
  { ...usual, id: 'brisbane', name: 'Brisbane', tagline: 'any suit', building: building(DOWN, ANY_SUIT), faceUpRows: [1, 1, 1, 1, 1] },
];

/**
 * The cards that must be up before `card` can follow without ever costing the game. Even an Ace can carry a pile, so
 * that is every card that could land on it (its guests); and where cards can come back, their guests too. Two steps
 * are enough: a foundation that holds those also holds every guest further down.
 */
export function neededUpBefore(card: Card, { building, takeBack }: YukonRules): Card[] {
  const guests = guestsOf(card, building);
  return takeBack ? [...guests, ...guests.flatMap((guest) => guestsOf(guest, building))] : guests;
}

function relative(rules: YukonRules): Variant {
  const { id, name, tagline, building, gap, takeBack, faceUpRows } = rules;
  return {
    id,
    family: 'yukon',
    name,
    tagline,
    deck: DECK,
    deal(shuffled) {
      const dealer = new Dealer(shuffled, COLUMN_COUNT);
      for (const first of range(2, COLUMN_COUNT)) dealer.row('down', range(first, COLUMN_COUNT));
      for (const first of faceUpRows) dealer.row('up', range(first, COLUMN_COUNT));
      return [...dealer.columns, ...foundationsFor(DECK)];
    },
    fits: building.fits,
    liftFault: (lift) => (takeBack ? undefined : oneWayFault(lift)),
    landFault: (lift, target) => landingFault(lift, target, building, gap),
    isSafe: (card, _source, piles) => areUp(neededUpBefore(card, rules), piles),
  };
}

export const YUKON: readonly Variant[] = YUKON_RULES.map(relative);
