import type { Card } from '../../engine/card';
import {
  countCards,
  type MaybeCard,
  type Pile,
  type Piles,
  pileById,
  pilesOfKind,
  STOCK,
  WASTE,
  withCardsOn,
  withPiles,
} from '../../engine/pile';
import type { StockRules } from '../../engine/variant';

/** The stock without its next cards, and those cards in the order drawn. Unknown ones are left out. */
function takeFromStock<Hidden extends MaybeCard>(piles: Piles<Hidden>, count: number): [Pile<Hidden>, Card[]] {
  const stock = pileById(piles, STOCK) as Pile<Hidden>;
  const drawn = stock.down.slice(-count).flatMap((card): Card[] => (card ? [card] : []));
  return [{ ...stock, down: stock.down.slice(0, -count) }, drawn.reverse()];
}

export function stockToWaste(cardsPerDraw: number, passes: 'one-pass' | 'endless'): StockRules {
  const isEndless = passes === 'endless';
  return {
    cardsPerDraw,
    isEndless,
    drawFault(piles) {
      if (countCards(piles, 'stock') > 0) return undefined;
      if (countCards(piles, 'waste') === 0) return { kind: 'stock-empty' };
      return isEndless ? undefined : { kind: 'one-pass' };
    },
    draw<Hidden extends MaybeCard>(piles: Piles<Hidden>) {
      const waste = pileById(piles, WASTE) as Pile<Hidden>;
      const [stock, drawn] = takeFromStock(piles, cardsPerDraw);
      if (countCards(piles, 'stock') > 0) return withPiles(piles, stock, withCardsOn(waste, drawn));
      return withPiles(piles, { ...stock, down: [...waste.up].reverse() as Hidden[] }, { ...waste, up: [] });
    },
  };
}

/** A card onto each of the first columns. */
export function stockToColumns(cardsPerDraw: number): StockRules {
  return {
    cardsPerDraw,
    isEndless: false,
    drawFault: (piles) => (countCards(piles, 'stock') > 0 ? undefined : { kind: 'stock-empty' }),
    draw(piles) {
      const [stock, drawn] = takeFromStock(piles, cardsPerDraw);
      const columns = pilesOfKind(piles, 'column').map((column, at) => withCardsOn(column, drawn.slice(at, at + 1)));
      return withPiles(piles, stock, ...columns);
    },
  };
}
