import { type Card, DECK, rankOf, suitOf } from './card';
import { mersenneTwister } from './mersenne-twister';

/** Draws a whole number from 0 up to, but not including, `limit`. */
type Draw = (limit: number) => number;

const FIRST_TWISTER_DEAL = 32_000n;

const DECK_BY_RANK = [...DECK].sort((a, b) => rankOf(a) - rankOf(b) || (suitOf(a) < suitOf(b) ? -1 : 1));

/** The deck in the order that PySolFC gives for this game number. Players swap these numbers: never change it. */
export function shuffledDeck(dealNumber: bigint): Card[] {
  const isSmall = dealNumber < FIRST_TWISTER_DEAL;
  const deck = [...(isSmall ? DECK_BY_RANK : DECK)];
  const draw = isSmall ? congruentialDraws(Number(dealNumber)) : twisterDraws(dealNumber);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [deck[last], deck[other]] = [deck[other] as Card, deck[last] as Card];
  }
  return deck;
}

function congruentialDraws(seed: number): Draw {
  let state = seed;
  return (limit) => {
    state = (state * 214013 + 2531011) % 2 ** 31;
    return (state >> 16) % limit;
  };
}

function twisterDraws(seed: bigint): Draw {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const next = mersenneTwister(words);
  return (limit) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * limit);
}
