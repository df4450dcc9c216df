import type { Card } from '../../engine/card';
import { type AnyPosition, type Place, placeOf, topOfColumn } from '../../engine/position';
import { destinations, isLegal } from '../../engine/rules';
import { rulesOf } from '../../engine/variants';

/** A tap that moved a card, remembered so that the next tap can be a change of mind. */
export interface Tap {
  readonly card: Card;
  readonly places: readonly Place[];
  readonly chosen: number;
}

/** Where taps send a card, in order: its foundation, the columns it fits from the left, an empty column. */
export function tapPlaces(position: AnyPosition, card: Card): Place[] {
  const places = destinations(position, card);
  const isEmpty = (place: Place): boolean => place !== 'F' && !topOfColumn(position, place);
  return [...places.filter((place) => !isEmpty(place)), ...places.filter(isEmpty).slice(0, 1)];
}

/** The next place on the last tap's list, if tapping `card` now is a change of mind. */
export function changeOfMind(before: AnyPosition, now: AnyPosition, last: Tap, card: Card): Tap | undefined {
  if (last.card !== card || last.places.length < 2) return undefined;
  const isUp = placeOf(now, card) === 'F';
  if (isUp && !rulesOf(now.variant).takeBack) return undefined;

  const wasOpen = last.places.includes('F') || placeOf(before, card) === 'F';
  const hasOpened = !wasOpen && (isUp || isLegal(now, { card, to: 'F' }));
  return hasOpened ? undefined : { ...last, chosen: (last.chosen + 1) % last.places.length };
}
