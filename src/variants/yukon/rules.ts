import { type Card, DECK } from '../../engine/card';
import type { Rules } from '../../engine/variant';
import { ALTERNATING, type Building, building, IN_SUIT } from '../shared/building';
import { Dealer, foundationsFor, range } from '../shared/dealing';
import { type Gap, landingFault, oneWayFault } from '../shared/faults';
import { areUp, guestsOf } from '../shared/safety';

export const COLUMN_COUNT = 7;

/** What the relatives of Yukon differ in. */
export interface YukonRules extends Pick<Rules, 'id' | 'name' | 'tagline'> {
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
  { ...usual, id: 'yukon', name: /* i18n */ 'Yukon', tagline: /* i18n */ 'alternating colours', takeBack: true },
  { ...usual, id: 'russian', name: /* i18n */ 'Russian', tagline: /* i18n */ 'same suit', building: IN_SUIT, takeBack: true },
  { ...usual, id: 'roslin', name: /* i18n */ 'Roslin', tagline: /* i18n */ 'up or down, alternating colours', building: building('either-way', 'other-colour') },
  { ...usual, id: 'alaska', name: /* i18n */ 'Alaska', tagline: /* i18n */ 'up or down, same suit', building: building('either-way', 'same-suit') },
  { ...usual, id: 'moosehide', name: /* i18n */ 'Moosehide', tagline: /* i18n */ 'any other suit', building: building('higher', 'other-suit') },
  { ...usual, id: 'ukrainian', name: /* i18n */ 'Ukrainian', tagline: /* i18n */ 'any card fills a gap', gap: 'any-card' },
  { ...usual, id: 'brisbane', name: /* i18n */ 'Brisbane', tagline: /* i18n */ 'any suit', building: building('higher', 'any-suit'), faceUpRows: [1, 1, 1, 1, 1] },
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

function relative(rules: YukonRules): Rules {
  const { id, name, tagline, building, gap, takeBack, faceUpRows } = rules;
  return {
    id,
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

export const YUKON: readonly Rules[] = YUKON_RULES.map(relative);
