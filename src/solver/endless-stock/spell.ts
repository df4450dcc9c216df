import type { Card } from '../../engine/card';
import { type CardMove, DRAW, FOUNDATION, type Move } from '../../engine/move';
import { type AnyPile, isEmpty, pileHolding, pilesOfKind, topOf, WASTE } from '../../engine/pile';
import { type AnyPosition, groupOf } from '../../engine/position';
import { applyMove } from '../../engine/rules';

/**
 * The engine's moves that take a card to its foundation or to a column: first what makes room, then the draws, then
 * the card. Nothing, if the columns cannot be arranged for it, which takes a run of 26 cards in Canfield.
 */
export function spellMove(position: AnyPosition, card: Card, toFoundation: boolean, draws: number): Move[] {
  const from = draws > 0 ? WASTE : pileHolding(position.piles, card)!.id;
  const cover = toFoundation && draws === 0 && groupOf(position, card)[1];
  const to = toFoundation && !cover ? FOUNDATION : columnFor(position, cover || card)?.id;
  if (to && cover)
    return [
      { card: cover, from, to },
      { card, from, to: FOUNDATION },
    ];
  if (to) return [...Array<Move>(draws).fill(DRAW), { card, from, to }];
  const join = joinColumns(position);
  const rest = join && spellMove(applyMove(position, join), card, toFoundation, draws);
  return rest?.length ? [join!, ...rest] : [];
}

function hostColumnFor({ variant, piles }: AnyPosition, card: Card): AnyPile | undefined {
  return piles.find((pile) => {
    const host = pile.kind === 'column' && topOf(pile);
    return host && variant.fits(card, host) && !pile.up.includes(card);
  });
}

function columnFor(position: AnyPosition, card: Card): AnyPile | undefined {
  return hostColumnFor(position, card) ?? pilesOfKind(position.piles, 'column').find(isEmpty);
}

/** Empties a column by putting the whole of it on another. */
function joinColumns(position: AnyPosition): CardMove | undefined {
  for (const { id, up } of pilesOfKind(position.piles, 'column')) {
    const target = up[0] && hostColumnFor(position, up[0]);
    if (target) return { card: up[0]!, from: id, to: target.id };
  }
  return undefined;
}
