import { KING, suitOf } from '../../../src/engine/card';
import { dealPosition } from '../../../src/variants';
import { dice } from './dice';

/**
 * Seeded endings of a game with open cards, on a table with most of its columns and cells taken away. They are small
 * enough to search in full, and tight enough that one careless move loses.
 */
export function* crampedPositions(variantId, { count, columns, cells = 0, mostLeft }) {
  const { variant, piles } = dealPosition({ variant: variantId, seed: '1' });
  const { below, pick } = dice(count);
  const emptied = (kind, kept) =>
    piles
      .filter((pile) => pile.kind === kind)
      .slice(0, kept)
      .map((pile) => ({ ...pile, down: [], up: [] }));
  for (let made = 0; made < count; made++) {
    const deck = [...variant.deck];
    const left = [];
    const foundations = emptied('foundation').map((pile) => {
      const suit = deck.splice(
        deck.findIndex((card) => suitOf(card) === suitOf(pile.base)),
        KING,
      );
      left.push(...suit.splice(KING - below(mostLeft + 1)));
      return { ...pile, up: suit };
    });
    const table = emptied('column', columns);
    while (left.length > 0) pick(table).up.push(...left.splice(below(left.length), 1));
    yield {
      variant,
      piles: [...table, ...foundations, ...emptied('cell', cells), ...emptied('stock'), ...emptied('waste')],
    };
  }
}
