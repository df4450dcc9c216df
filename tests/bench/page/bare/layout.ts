export const CARD = { width: 50, height: 70 };

/** The first column has this many cards. */
export const LONG_COLUMN = 20;

/** The query that makes the bare page deal two decks. */
export const TWO_DECKS = '?two-decks';

/** Where the bare page deals its `index`th card. */
export function cornerOf(index) {
  const rest = index - LONG_COLUMN;
  const [column, depth] = rest < 0 ? [0, index] : [1 + (rest % 6), Math.floor(rest / 6)];
  return { x: 2 + column * 53, y: 80 + depth * 20 };
}
