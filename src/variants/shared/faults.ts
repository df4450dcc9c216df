import { type Card, DECK, faceOf, KING, rankOf, suitOf } from '../../engine/card';
import { cardLabel, SUIT_NAMES } from '../../engine/names';
import { type AnyPile, isEmpty, nextOn, topOf } from '../../engine/pile';
import { coveredFault } from '../../engine/rules';
import type { Fault, Lift } from '../../engine/variant';
import { type Building, isRun } from './building';

/** Which cards may fill an empty column. */
export type Gap = 'king' | 'any-card';

export function fillsGap(gap: Gap, card: Card): boolean {
  return gap === 'any-card' || rankOf(card) === KING;
}

export function oneWayFault({ source }: Lift): Fault | undefined {
  return source.kind === 'foundation' ? 'Foundations are one-way here.' : undefined;
}

/** `run` names what the cards have to form, such as "a run of one suit". */
export function runFault({ card, source, group }: Lift, building: Building, run: string): Fault | undefined {
  if (source.kind !== 'column' || isRun(group, building)) return undefined;
  return `${cardLabel(card)} cannot lift: only ${run} moves together.`;
}

/** The usual landing: columns by `building` and `gap`, foundations a card at a time, and no other pile. */
export function landingFault(lift: Lift, target: AnyPile, building: Building, gap: Gap): Fault | undefined {
  if (target.kind === 'column') return columnFault(lift.card, target, building, gap);
  return target.kind === 'foundation' ? foundationFault(lift, target) : `No card can be put on the ${target.kind}.`;
}

function columnFault(card: Card, column: AnyPile, building: Building, gap: Gap): Fault | undefined {
  if (isEmpty(column)) return fillsGap(gap, card) ? undefined : 'Only a King can fill an empty column.';
  const host = topOf(column);
  if (host && building.fits(card, host)) return undefined;
  const isHighest = rankOf(card) === KING && !DECK.some((other) => building.fits(card, other));
  if (isHighest) return 'A King needs an empty column.';
  return `${cardLabel(card)} needs a card ${building.words}${host ? `, not ${cardLabel(host)}` : ''}.`;
}

function foundationFault(lift: Lift, foundation: AnyPile): Fault | undefined {
  const next = nextOn(foundation);
  if (next === faceOf(lift.card)) return coveredFault(lift);
  return `The ${SUIT_NAMES[suitOf(lift.card)]} foundation ${next ? `needs ${cardLabel(next)} next` : 'is full'}.`;
}
