import type { Card } from '../../engine/card';
import { DRAW } from '../../engine/move';
import { cardName, counted, pileName } from '../../engine/names';
import { type AnyPile, isEmpty, nextOn, pilesOfKind, sizeOf } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { isLegal } from '../../engine/rules';
import type { Mobility } from '../../game/view';

const MOBILITY: Record<Mobility, string> = { fixed: 'cannot lift', movable: 'can move' };

/** "column 4: 3 face down, 5 face up" */
export function describePile(pile: AnyPile, { variant }: AnyPosition): string {
  const { kind, down, up } = pile;
  const name = pileName(pile);
  if (isEmpty(pile)) return `${name}: empty`;
  if (kind === 'column') return `${name}: ${down.length} face down, ${up.length} face up`;
  const fanned = kind === 'waste' ? up.slice(-(variant.stock?.cardsPerDraw ?? 1), -1).reverse() : [];
  const beneath = fanned.length > 0 ? `; under the top one, ${fanned.map(cardName).join(', then ')}` : '';
  return `${name}: ${counted(sizeOf(pile), 'card')}${beneath}`;
}

/** "9 of clubs, column 4, under 2 cards, cannot lift" */
export function describeCard(card: Card, pile: AnyPile, mobility: Mobility | undefined): string {
  const covering = pile.up.length - 1 - pile.up.indexOf(card);
  const parts = [cardName(card), pileName(pile), covering > 0 && `under ${counted(covering, 'card')}`];
  return [...parts, mobility && MOBILITY[mobility]].filter(Boolean).join(', ');
}

/** The button of a pile that shows no card. The stock's says what pressing it does. */
export function describePlace(pile: AnyPile, position: AnyPosition): string {
  const { variant, piles } = position;
  if (pile.kind !== 'stock') {
    const base = variant.dealsBase && nextOn(pile);
    return `Empty ${pileName(pile)}${base ? `, starts with the ${cardName(base)}` : ''}`;
  }
  if (isEmpty(pile)) return isLegal(position, DRAW) ? 'Empty stock: turn the waste over' : 'Empty stock';
  if (pilesOfKind(piles, 'waste').length > 0) return `Draw from the stock, ${counted(sizeOf(pile), 'card')} left`;
  const deals = Math.ceil(sizeOf(pile) / (variant.stock?.cardsPerDraw ?? 1));
  return `Deal from the stock, ${counted(deals, 'deal')} left`;
}
