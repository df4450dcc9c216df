import { t } from '@lingui/core/macro';
import { type Card, type Face, faceOf } from '../engine/card';
import { cardLabel } from '../engine/names';
import { type PileKind, pileHolding } from '../engine/pile';
import type { AnyPosition } from '../engine/position';
import { neighboursOf } from '../game/play/finder';
import { formatList, sentences } from './format';

const list = (cards: readonly Card[]): string => formatList(cards.map(cardLabel), 'commas');

/** "9♣ goes on 10♥, 10♦ and takes 8♥, 8♦. Still face down: 10♦." */
export function describeNeighbours(position: AnyPosition, card: Card): string {
  const { hosts, guests } = neighboursOf(position, card);
  const all = [...new Set([...hosts, ...guests])];
  const whereCopiesAre = (face: Face): (PileKind | undefined)[] =>
    position.variant.deck.filter((one) => faceOf(one) === face).map((one) => pileHolding(position.piles, one)?.kind);

  const faceDown = list(all.filter((face) => whereCopiesAre(face).includes(undefined)));
  const inWaste = list(all.filter((face) => whereCopiesAre(face).includes('waste')));
  const banked = list(all.filter((face) => whereCopiesAre(face).every((kind) => kind === 'foundation')));
  return sentences(
    describeFit(cardLabel(card), list(hosts), list(guests)),
    faceDown && t`Still face down: ${faceDown}.`,
    inWaste && t`In the waste: ${inWaste}.`,
    banked && t`Already up: ${banked}.`,
  );
}

function describeFit(card: string, hosts: string, guests: string): string {
  if (!hosts) return t`${card} goes in an empty column and takes ${guests}.`;
  if (!guests) return t`${card} goes on ${hosts}.`;
  return guests === hosts
    ? t`${card} goes on ${hosts} and takes the same.`
    : t`${card} goes on ${hosts} and takes ${guests}.`;
}
