import { fillBoard } from '../engine/board';
import { hideUnknown, type KnownPosition } from '../engine/position';

const GUESSES = 4;

/** A few ways in which the cards of an endless stock that were not entered could lie. Always the same few. */
export function guessesAtStock(position: KnownPosition): KnownPosition[] {
  const { variant } = position;
  return Array.from({ length: GUESSES }, (_, guess) => {
    // 53 is prime, so each stride goes through a whole deck in another order.
    const order = (at: number): number => ((at + 1) * (11 + 8 * guess)) % 53;
    const deck = [...variant.deck.keys()].sort((a, b) => order(a) - order(b)).flatMap((at) => variant.deck[at] ?? []);
    return hideUnknown({ variant, piles: fillBoard({ ...position, variant: { ...variant, deck } }).piles });
  });
}
