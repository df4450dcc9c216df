import { type Card, DECK } from '../../engine/card';
import { cardLabel } from '../../engine/names';
import { type AnyPosition, placeOf } from '../../engine/position';
import { fillsEmptyColumn, fits } from '../../engine/rules';
import { rulesOf } from '../../engine/variants';

export interface Neighbours {
  /** The cards that it could go on. */
  readonly hosts: readonly Card[];
  /** The cards that could go on it. */
  readonly guests: readonly Card[];
}

export function neighboursOf(position: AnyPosition, card: Card): Neighbours {
  const rules = rulesOf(position.variant);
  return {
    hosts: DECK.filter((host) => fits(rules, card, host)),
    guests: DECK.filter((guest) => fits(rules, guest, card)),
  };
}

/** "9♣ goes on 10♥ 10♦ and takes 8♥ 8♦. Still face down: 10♦." */
export function describeNeighbours(position: AnyPosition, card: Card): string {
  const rules = rulesOf(position.variant);
  const { hosts, guests } = neighboursOf(position, card);
  const all = [...new Set([...hosts, ...guests])];
  const list = (cards: readonly Card[]): string => cards.map(cardLabel).join(', ');
  const aside = (heading: string, cards: readonly Card[]): string => (cards[0] ? ` ${heading}: ${list(cards)}.` : '');

  const goes = hosts.length === 0 && fillsEmptyColumn(rules, card) ? 'in an empty column' : `on ${list(hosts)}`;
  const takes = guests.length === 0 ? '' : ` and takes ${rules.ranks === 'up-or-down' ? 'the same' : list(guests)}`;
  const faceDown = all.filter((other) => placeOf(position, other) === undefined);
  const banked = all.filter((other) => placeOf(position, other) === 'F');
  return `${cardLabel(card)} goes ${goes}${takes}.${aside('Still face down', faceDown)}${aside('Already up', banked)}`;
}
