import { cardOf, KING, rankAbove, SUITS } from '../../../src/engine/card';
import { solver as canfield } from '../../../src/solver/canfield';
import { CanfieldBoard } from '../../../src/solver/canfield/board';
import { FIRST_FACE, toColumn, toFoundation } from '../../../src/solver/endless-stock/packed';
import { solver as klondike } from '../../../src/solver/klondike';
import { KlondikeBoard } from '../../../src/solver/klondike/board';
import { FACE_LIMIT } from '../../../src/solver/search/face';
import { positionFromJson } from '../../../src/variants/from-json';
import { dice } from '../support/dice';
import { wander } from '../support/lines';

export const GAMES = [
  { variant: 'klondike', solver: klondike, Board: KlondikeBoard },
  { variant: 'klondike-3', solver: klondike, Board: KlondikeBoard },
  { variant: 'canfield', solver: canfield, Board: CanfieldBoard },
];

/**
 * Seeded positions with about so many cards left, dealt at random and then played on for a few moves. Far more of
 * these are lost, or hang on one move, than of the late positions of real games.
 */
export function endgames(variant, count, cardsLeft) {
  const random = dice(count + cardsLeft);
  const deal = variant === 'canfield' ? dealCanfield : dealKlondike;
  return Array.from({ length: count }, () => {
    const base = variant === 'canfield' ? 1 + random.below(KING) : 1;
    const { foundations, cards } = takeOffFoundations(base, cardsLeft, random);
    return wander(positionFromJson({ variant, base, foundations, ...deal(cards, random) }), random.below(6), random);
  });
}

/** One suit is favoured, so that the foundations are uneven and even a base card can be left. */
function takeOffFoundations(base, count, { below, pick }) {
  const foundations = Object.fromEntries(SUITS.map((suit) => [suit, KING]));
  const odds = [...SUITS, ...SUITS, ...Array(below(3) ** 3).fill(pick(SUITS))];
  const cards = [];
  while (cards.length < count) {
    const suit = pick(odds);
    if (foundations[suit] > 0)
      cards.splice(below(cards.length + 1), 0, cardOf(rankAbove(base, --foundations[suit]), suit));
  }
  return { foundations, cards };
}

function dealKlondike(cards, { below }) {
  const stock = cards.splice(0, below(cards.length >> 1));
  const columns = Array.from({ length: 7 }, () => []);
  const width = 3 + below(5);
  for (const card of cards) (columns.slice(below(width)).find(({ length }) => length < 7) ?? stock).push(card);
  return { stock, columns: columns.map((column) => ({ down: column.slice(0, -1), up: column.slice(-1) })) };
}

function dealCanfield(cards, { below }) {
  const columns = cards.splice(0, 4).map((card) => ({ up: [card] }));
  return { columns, reserve: cards.splice(0, below(14)), stock: cards };
}

/** Every move of a board, with nothing pruned. */
export function allowedMoves(board) {
  const cards = Array.from({ length: FACE_LIMIT - FIRST_FACE }, (_, at) => FIRST_FACE + at);
  return [...cards.map(toFoundation), ...cards.map(toColumn)].filter((move) => board.allows(move));
}
