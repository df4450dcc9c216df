import { plural, t } from '@lingui/core/macro';
import type { Card } from '../../engine/card';
import { DRAW } from '../../engine/move';
import { type AnyPile, isEmpty, nextOn, pilesOfKind, sizeOf } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { isLegal } from '../../engine/rules';
import type { Mobility } from '../../game/view';
import { cardName, pileName } from '../../words/names';

/** "column 4: 3 face down, 5 face up" */
export function describePile(pile: AnyPile, { variant }: AnyPosition): string {
  const [name, down, up, count] = [pileName(pile), pile.down.length, pile.up.length, sizeOf(pile)];
  if (count === 0) return t`${name}: empty`;
  if (pile.kind === 'column') return t`${name}: ${down} face down, ${up} face up`;
  const fanned = pile.kind === 'waste' ? pile.up.slice(-(variant.stock?.cardsPerDraw ?? 1), -1) : [];
  const [second, third] = fanned.reverse().map(cardName);
  if (!second) return t`${name}: ${plural(count, { one: '# card', other: '# cards' })}`;
  return third
    ? t`${name}: ${plural(count, { one: '# card', other: '# cards' })}; under the top one, ${second}, then ${third}`
    : t`${name}: ${plural(count, { one: '# card', other: '# cards' })}; under the top one, ${second}`;
}

/** "9 of clubs, column 4, under 2 cards, cannot lift": a list of facts, each of which stands alone. */
export function describeCard(card: Card, pile: AnyPile, mobility: Mobility | undefined): string {
  const count = pile.up.length - 1 - pile.up.indexOf(card);
  const depth = count > 0 && plural(count, { one: 'under # card', other: 'under # cards' });
  const freedom = mobility && (mobility === 'fixed' ? t`cannot lift` : t`can move`);
  return [cardName(card), pileName(pile), depth, freedom].filter(Boolean).join(', ');
}

/** The button of a pile that shows no card. The stock's says what pressing it does. */
export function describePlace(pile: AnyPile, position: AnyPosition): string {
  const { variant, piles } = position;
  if (pile.kind !== 'stock') {
    const [name, base] = [pileName(pile), variant.dealsBase && nextOn(pile)];
    const card = base && cardName(base);
    return card ? t`Empty ${name}, starts with the ${card}` : t`Empty ${name}`;
  }
  if (isEmpty(pile)) return isLegal(position, DRAW) ? t`Empty stock: turn the waste over` : t`Empty stock`;
  const count = sizeOf(pile);
  if (pilesOfKind(piles, 'waste').length > 0) {
    return t`Draw from the stock, ${plural(count, { one: '# card', other: '# cards' })} left`;
  }
  const deals = Math.ceil(count / (variant.stock?.cardsPerDraw ?? 1));
  return t`Deal from the stock, ${plural(deals, { one: '# deal', other: '# deals' })} left`;
}
