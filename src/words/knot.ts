import { t } from '@lingui/core/macro';
import type { Knot } from '../engine/advice';
import type { Card } from '../engine/card';
import { cardLabel } from '../engine/names';
import type { Position } from '../engine/position';
import { formatList, sentences } from './format';

/** "7♠ can only go on 8♥ or 8♦, and both lie beneath it. It cannot go up before 3♠, which it covers." */
export function describeKnot({ piles }: Position, knot: Knot): string {
  const column = piles.map(({ down, up }) => [...down, ...up]).find((cards) => cards.includes(knot.card)) ?? [];
  const beneath = column.slice(0, column.indexOf(knot.card));
  const awaited = cardLabel(knot.awaited);
  return sentences(
    describeHosts(knot, beneath),
    knot.fillsGap && knot.hosts.length > 0 && t`No column can be cleared for it.`,
    beneath.includes(knot.awaited)
      ? t`It cannot go up before ${awaited}, which it covers.`
      : t`It cannot go up before ${awaited}, which can never be uncovered.`,
  );
}

function describeHosts(knot: Knot, beneath: readonly Card[]): string {
  const [card, hosts, count] = [cardLabel(knot.card), formatList(knot.hosts.map(cardLabel), 'or'), knot.hosts.length];
  if (count === 0) return t`${card} needs an empty column, and none can ever be cleared.`;
  if (count === 1 && beneath.at(-1) === knot.hosts[0]) return t`${card} has nowhere else to go.`;
  if (knot.hosts.every((host) => beneath.includes(host))) {
    if (count === 1) return t`${card} can only go on ${hosts}, which lies beneath it.`;
    if (count === 2) return t`${card} can only go on ${hosts}, and both lie beneath it.`;
    return t`${card} can only go on ${hosts}, and all lie beneath it.`;
  }
  if (count === 1) return t`${card} can only go on ${hosts}, which can never be free for it.`;
  if (count === 2) return t`${card} can only go on ${hosts}, and neither can ever be free for it.`;
  return t`${card} can only go on ${hosts}, and none can ever be free for it.`;
}

export function cardsOfKnot({ card, hosts, awaited }: Knot): Card[] {
  return [card, ...hosts, awaited];
}
