import { type Card, DECK, rankOf, suitOf } from './card';
import { mersenneTwister } from './mersenne-twister';
import type { Variant } from './variant';

/** Gives a whole number from 0 up to, but not including, `limit`. */
type Random = (limit: number) => number;

const FIRST_TWISTER_DEAL = 32_000n;

/** Starts a seed that is FreeCell Pro's, where the bare number would be the Twister's. */
const MICROSOFT = 'ms';
/** FreeCell Pro carries Microsoft's numbers on to here. */
const LAST_MICROSOFT_DEAL = 2n ** 33n - 1n;

const DECK_BY_RANK = [...DECK].sort((a, b) => rankOf(a) - rankOf(b) || (suitOf(a) < suitOf(b) ? -1 : 1));

/** Whether a deal number is shuffled as Microsoft FreeCell would, and not by the Mersenne Twister. */
function usesFirstGenerator(variant: Variant, dealNumber: bigint): boolean {
  return dealNumber < (variant.firstTwisterDeal ?? FIRST_TWISTER_DEAL);
}

/** The seed that gives this number Microsoft's shuffle, if the game can deal it so. */
export function microsoftSeed(variant: Variant, digits: string): string | undefined {
  if (usesFirstGenerator(variant, BigInt(digits))) return digits;
  return variant.firstTwisterDeal && BigInt(digits) <= LAST_MICROSOFT_DEAL ? MICROSOFT + digits : undefined;
}

/** The deck in the order that PySolFC gives for this game number. Players swap these numbers: never change it. */
export function shuffledDeck(variant: Variant, seed: string): Card[] {
  const dealNumber = BigInt(seed.replace(MICROSOFT, ''));
  const isSmall = seed.startsWith(MICROSOFT) || usesFirstGenerator(variant, dealNumber);
  const deck = [...(isSmall && variant.deck.length === DECK.length ? DECK_BY_RANK : variant.deck)];
  const random = isSmall ? congruential(Number(dealNumber)) : twister(dealNumber);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [deck[last], deck[other]] = [deck[other] as Card, deck[last] as Card];
  }
  return deck;
}

/** FreeCell Pro varies each draw by the range of the number, so that no two deals are alike. */
function congruential(seed: number): Random {
  let state = seed % 2 ** 32;
  return (limit) => {
    state = (state * 214013 + 2531011) % 2 ** 32;
    const draw = state >>> 16;
    if (seed >= 2 ** 32) return (draw + 1) % limit;
    return (seed >= 2 ** 31 ? draw | 0x8000 : draw & 0x7fff) % limit;
  };
}

function twister(seed: bigint): Random {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const next = mersenneTwister(words);
  return (limit) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * limit);
}
