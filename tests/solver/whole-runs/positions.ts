import { cardOf, KING } from '../../../src/engine/card';
import { positionFromJson } from '../../../src/variants/from-json';
import { dice } from '../support/dice';

const faces = (text = '') => text.split(' ').filter(Boolean);

/** Columns such as `'9S 2H | KS QS'`, with face-down cards before the bar. What is not listed has left the table. */
export function table(variant, columns, stock = '') {
  const piles = columns.map((text) => {
    const [up, down] = text.split('|').reverse();
    return { down: faces(down), up: faces(up) };
  });
  return positionFromJson({ variant, columns: piles, stock: faces(stock), foundations: {} });
}

/** The run from one rank down to another: `run('S', 13, 11)` is `'KS QS JS'`. */
export function run(suit, high, low) {
  return Array.from({ length: high - low + 1 }, (_, step) => cardOf(high - step, suit)).join(' ');
}

/**
 * Seeded endings that are small enough to search in full. The King-to-Ace runs of `suits` are cut into pieces and
 * stacked on so many columns, some face down. `stock` cards are kept back.
 */
export function* endings(variant, { count, suits, columns, stock = 0, cutEvery }) {
  const { below, pick } = dice(count);
  for (let made = 0; made < count; made++) {
    const cards = [...suits].flatMap((suit) => faces(run(suit, KING, 1)));
    const kept = Array.from({ length: stock }, () => cards.splice(below(cards.length), 1)[0]);
    const pieces = [];
    for (const card of cards) {
      if (card.startsWith('K') || pieces.length === 0 || below(cutEvery) === 0) pieces.push([]);
      pieces.at(-1).push(card);
    }
    const stacks = Array.from({ length: columns }, () => []);
    // Each column gets a piece before any gets two, so that gaps are scarce.
    for (let dealt = 0; pieces.length > 0; dealt++) {
      (stacks[dealt] ?? pick(stacks)).push(...pieces.splice(below(pieces.length), 1)[0]);
    }
    const texts = stacks.map((stack) => {
      const down = stack.length > 1 && below(4) === 0 ? 1 : 0;
      return `${stack.slice(0, down).join(' ')} | ${stack.slice(down).join(' ')}`;
    });
    const position = table(variant, texts, kept.join(' '));
    const piles = position.variant.settle(position.piles);
    yield { ...position, piles };
  }
}
