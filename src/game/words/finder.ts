import { type Card, type Face, faceOf } from '../../engine/card';
import { cardLabel } from '../../engine/names';
import { type PileKind, pileHolding } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { neighboursOf } from '../play/finder';

/** "9♣ goes on 10♥, 10♦ and takes 8♥, 8♦. Still face down: 10♦." */
export function describeNeighbours(position: AnyPosition, card: Card): string {
  const { hosts, guests } = neighboursOf(position, card);
  const all = [...new Set([...hosts, ...guests])];
  const list = (cards: readonly Card[]): string => cards.map(cardLabel).join(', ');
  const aside = (heading: string, cards: readonly Card[]): string => (cards[0] ? ` ${heading}: ${list(cards)}.` : '');
  const whereCopiesAre = (face: Face): (PileKind | undefined)[] =>
    position.variant.deck.filter((one) => faceOf(one) === face).map((one) => pileHolding(position.piles, one)?.kind);

  const goes = hosts.length === 0 ? 'in an empty column' : `on ${list(hosts)}`;
  const takes = guests.length === 0 ? '' : ` and takes ${list(guests) === list(hosts) ? 'the same' : list(guests)}`;
  const faceDown = all.filter((face) => whereCopiesAre(face).includes(undefined));
  const inWaste = all.filter((face) => whereCopiesAre(face).includes('waste'));
  const banked = all.filter((face) => whereCopiesAre(face).every((kind) => kind === 'foundation'));
  const elsewhere = aside('Still face down', faceDown) + aside('In the waste', inWaste) + aside('Already up', banked);
  return `${cardLabel(card)} goes ${goes}${takes}.${elsewhere}`;
}
