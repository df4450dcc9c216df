import { DECK, rankOf, SUITS, suitOf } from '../../../src/engine/card';
import { mersenneTwister } from '../../../src/engine/mersenne-twister';
import { MOST_MOVES } from '../../../src/solver/search/board';
import { Key } from '../../../src/solver/search/key';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { listMoves } from '../../../src/solver/yukon/moves';
import { targetOf } from '../../../src/solver/yukon/packed-move';
import { positionFromJson } from '../../../src/variants/from-json';

/** Seeded positions with few cards left, heaped on a few columns so that many are lost. */
export function* latePositions(variant, count) {
  const random = mersenneTwister([count, variant.length]);
  const below = (limit) => random() % limit;
  for (let made = 0; made < count; made++) {
    const used = [1, 2, 3, 7, 7][below(5)];
    const lowest = used === 7 ? 4 : 7;
    const foundations = Object.fromEntries(SUITS.map((suit) => [suit, lowest + below(5)]));
    const cards = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]);
    const piles = Array.from({ length: 7 }, () => []);
    while (cards.length > 0) piles[below(used)].push(...cards.splice(below(cards.length), 1));
    const columns = piles.map((pile) => {
      const hidden = pile.length === 0 ? 0 : Math.max(below(pile.length), pile.length - 1 - below(3));
      return { down: pile.slice(0, hidden), up: pile.slice(hidden) };
    });
    yield positionFromJson({ variant, columns, foundations });
  }
}

export function keyOf(board) {
  const key = new Key();
  board.writeKey(key);
  return `${key.low} ${key.high}`;
}

/** The truth, from every legal move with no pruning at all; undefined if there are too many positions to see. */
export function canBeWon(start, limit) {
  const board = new YukonBoard(start);
  const seen = new Set();
  const path = [];
  const buffer = new Int32Array(MOST_MOVES);
  // Foundation moves are tried first, which finds most wins at once.
  const movesNow = () => [...buffer.subarray(0, listMoves(board, buffer))].sort((a, b) => targetOf(a) - targetOf(b));
  let untried = movesNow();
  while (!board.isWon()) {
    if (seen.size > limit) return undefined;
    if (untried.length > 0) {
      const move = untried.pop();
      path.push([board.state.slice(), untried]);
      board.make(move);
      const key = keyOf(board);
      untried = seen.has(key) ? [] : movesNow();
      seen.add(key);
    } else if (path.length > 0) {
      const [state, rest] = path.pop();
      board.state.set(state);
      untried = rest;
    } else return false;
  }
  return true;
}
