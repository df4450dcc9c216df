import { t } from '@lingui/core/macro';
import { faceOf, hasCopies } from '../engine/card';
import type { CardMove, Move } from '../engine/move';
import { cardLabel } from '../engine/names';
import { type AnyPile, countCards, pileById, pileHolding, topOf, WASTE } from '../engine/pile';
import type { AnyPosition } from '../engine/position';
import { cardMoves } from '../engine/rules';

/** A move as a label, which stands alone or after a colon; and as an order, which is a sentence. */
type Wording = readonly [label: string, order: string];

/** "9♣ onto 10♥". Where copies of those cards could do the same: "9♣ from column 2 onto 10♥ in column 5". */
export function describeMove(position: AnyPosition, move: Move): string {
  return wordingOf(position, move)[0];
}

/** "Move 9♣ onto 10♥." */
export function adviseMove(position: AnyPosition, move: Move): string {
  return wordingOf(position, move)[1];
}

function wordingOf(position: AnyPosition, move: Move): Wording {
  if (!move.card) return wordingOfDraw(position);
  const source = pileHolding(position.piles, move.card) as AnyPile;
  const target = pileById(position.piles, move.to);
  const alike = movesAlike(position, move);
  const label = cardLabel(move.card);
  const card = alike.some(({ from }) => from !== move.from) ? withOrigin(label, source) : label;
  if (!target) return [t`${card} to its foundation`, t`Move ${card} to its foundation.`];

  const [top, column, comesBack] = [topOf(target), target.id, source.kind === 'foundation'];
  if (target.kind === 'cell') {
    const cell = target.id;
    return [t`${card} to cell ${cell}`, t`Move ${card} to cell ${cell}.`];
  }
  if (!top) {
    return comesBack
      ? [t`${card} back to empty column ${column}`, t`Move ${card} back to empty column ${column}.`]
      : [t`${card} to empty column ${column}`, t`Move ${card} to empty column ${column}.`];
  }
  const host = alike.some(({ to }) => to !== move.to) ? inColumn(cardLabel(top), column) : cardLabel(top);
  return comesBack
    ? [t`${card} back onto ${host}`, t`Move ${card} back onto ${host}.`]
    : [t`${card} onto ${host}`, t`Move ${card} onto ${host}.`];
}

function wordingOfDraw({ piles }: AnyPosition): Wording {
  if (!pileById(piles, WASTE)) return [t`dealing from the stock`, t`Deal from the stock.`];
  return countCards(piles, 'stock') > 0
    ? [t`drawing from the stock`, t`Draw from the stock.`]
    : [t`turning the waste over`, t`Turn the waste over.`];
}

function withOrigin(card: string, { kind, id: column }: AnyPile): string {
  return kind === 'column' ? t`${card} from column ${column}` : t`${card} from the waste`;
}

function inColumn(card: string, column: string): string {
  return t`${card} in column ${column}`;
}

/** With two decks, the legal moves that put the same face on the same face. */
function movesAlike(position: AnyPosition, move: CardMove): CardMove[] {
  if (!hasCopies(move.card)) return [];
  const facesOf = ({ card, to }: CardMove): string => {
    const host = topOf(pileById(position.piles, to));
    return `${faceOf(card)} ${host ? faceOf(host) : to}`;
  };
  return cardMoves(position).filter((other) => facesOf(other) === facesOf(move));
}
