import { type Card, DECK, faceOf, KING, rankOf, suitOf } from '../../engine/card';
import type { Fault, RunKind } from '../../engine/fault';
import { type AnyPile, isEmpty, nextOn, topOf } from '../../engine/pile';
import { coveredFault } from '../../engine/rules';
import type { Lift } from '../../engine/variant';
import { type Building, isRun } from './building';

/** Which cards may fill an empty column. */
export type Gap = 'king' | 'any-card';

export function fillsGap(gap: Gap, card: Card): boolean {
  return gap === 'any-card' || rankOf(card) === KING;
}

export function oneWayFault({ source }: Lift): Fault | undefined {
  return source.kind === 'foundation' ? { kind: 'one-way' } : undefined;
}

export function runFault({ card, source, group }: Lift, building: Building, run: RunKind): Fault | undefined {
  if (source.kind !== 'column' || isRun(group, building)) return undefined;
  return { kind: 'not-a-run', card, run };
}

/** The usual landing: columns by `building` and `gap`, foundations a card at a time, and no other pile. */
export function landingFault(lift: Lift, target: AnyPile, building: Building, gap: Gap): Fault | undefined {
  if (target.kind === 'column') return columnFault(lift.card, target, building, gap);
  return target.kind === 'foundation' ? foundationFault(lift, target) : { kind: 'takes-no-card', pile: target.kind };
}

function columnFault(card: Card, column: AnyPile, building: Building, gap: Gap): Fault | undefined {
  if (isEmpty(column)) return fillsGap(gap, card) ? undefined : { kind: 'gap-needs-king' };
  const host = topOf(column);
  if (host && building.fits(card, host)) return undefined;
  const isHighest = rankOf(card) === KING && !DECK.some((other) => building.fits(card, other));
  return isHighest ? { kind: 'king-needs-gap' } : { kind: 'wrong-host', card, host, rule: building.rule };
}

function foundationFault(lift: Lift, foundation: AnyPile): Fault | undefined {
  const next = nextOn(foundation);
  return next === faceOf(lift.card) ? coveredFault(lift) : { kind: 'out-of-turn', suit: suitOf(lift.card), next };
}
