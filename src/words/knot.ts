import type { Knot } from '../engine/advice';
import type { Card } from '../engine/card';
import { cardLabel } from '../engine/names';
import type { Position } from '../engine/position';

/** "7♠ can only go on 8♥ or 8♦, and both lie beneath it. It cannot go up before 3♠, which it covers." */
export function describeKnot({ piles }: Position, { card, hosts, fillsGap, awaited }: Knot): string {
  const column = piles.map(({ down, up }) => [...down, ...up]).find((cards) => cards.includes(card)) ?? [];
  const isBeneath = (other: Card): boolean => column.slice(0, column.indexOf(card)).includes(other);
  const isOnOnlyHost = hosts.length === 1 && column[column.indexOf(card) - 1] === hosts[0];
  const sentences = [
    `${cardLabel(card)} ${isOnOnlyHost ? 'has nowhere else to go' : describeHosts(hosts, hosts.every(isBeneath))}.`,
    fillsGap && hosts.length > 0 && 'No column can be cleared for it.',
    `It cannot go up before ${cardLabel(awaited)}, which ${isBeneath(awaited) ? 'it covers' : 'can never be uncovered'}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeHosts(hosts: readonly Card[], areBeneath: boolean): string {
  if (hosts.length === 0) return 'needs an empty column, and none can ever be cleared';
  const labels = hosts.map(cardLabel);
  const choice = [labels.slice(0, -1).join(', '), labels.at(-1)].filter(Boolean).join(' or ');
  const endings = areBeneath
    ? ['which lies beneath it', 'and both lie beneath it', 'and all lie beneath it']
    : ['which can never be free for it', 'and neither can ever be free for it', 'and none can ever be free for it'];
  return `can only go on ${choice}, ${endings[Math.min(hosts.length, 3) - 1]}`;
}

export function cardsOfKnot({ card, hosts, awaited }: Knot): Card[] {
  return [card, ...hosts, awaited];
}
