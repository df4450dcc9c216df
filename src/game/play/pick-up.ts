import type { Card } from '../../engine/card';
import { type CardMove, DRAW, type Place, placeOf } from '../../engine/move';
import { type AnyPile, type PileId, pileById, pileHolding } from '../../engine/pile';
import { type AnyPosition, liftOf } from '../../engine/position';
import { isLegal, liftFault, movesOf } from '../../engine/rules';
import type { Intent } from '../state';
import type { View } from '../view';

/** A face-up card that the player points at, or a pile that shows none. */
export interface Choice {
  readonly pile: PileId;
  readonly card?: Card;
}

export const PUT_BACK: Intent = { type: 'spotlight' };

export function canLift(position: AnyPosition, card: Card): boolean {
  const lift = liftOf(position, card);
  return lift !== undefined && !liftFault(position, lift);
}

export function canMove(position: AnyPosition, card: Card): boolean {
  return movesOf(position, card).length > 0;
}

export function moveTo({ piles }: AnyPosition, card: Card, to: Place): CardMove {
  return { card, from: (pileHolding(piles, card) as AnyPile).id, to };
}

function pickUp(card: Card): Intent {
  return { type: 'spotlight', spotlight: { kind: 'picked-up', card } };
}

/** What Enter or a screen reader's press means: it draws, picks a card up, or puts down the one that is picked up. */
export function intentOfEnter({ position, pickedUp }: View, { pile: id, card }: Choice): Intent | undefined {
  const pile = pileById(position.piles, id) as AnyPile;
  if (pile.kind === 'stock') return { type: 'move', move: DRAW };
  if (pickedUp) {
    const move = moveTo(position, pickedUp, placeOf(pile));
    return move.from === id ? PUT_BACK : { type: 'move', move };
  }
  // A tap on a card that cannot lift is refused with the reason.
  return card && (canLift(position, card) ? pickUp(card) : { type: 'tap', card });
}

/** The same for a tap that picks cards up, but a finger may change its mind, and is told at once of a stuck card. */
export function intentOfSelectingTap(view: View, choice: Choice): Intent | undefined {
  const { position, pickedUp } = view;
  const { card } = choice;
  const intent = intentOfEnter(view, choice);
  const lands = intent?.type === 'move' && isLegal(position, intent.move);
  if (!card || card === pickedUp || lands) return intent;
  if (canMove(position, card)) return pickUp(card);
  return pickedUp ? intent : { type: 'tap', card };
}
