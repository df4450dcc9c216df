import { fillBoard } from '../engine/board';
import { hideUnknown, type KnownPosition } from '../engine/position';
import type { Sliced } from './player/player';

const GUESSES = 4;

/** The mean chance over a few ways in which the cards of an endless stock that were not entered could lie. */
export function* overGuesses(
  position: KnownPosition,
  judge: (guess: KnownPosition) => Sliced<{ chance: number }>,
): Sliced<number> {
  let total = 0;
  for (const guess of guessesAtStock(position)) total += (yield* judge(guess)).chance;
  return total / GUESSES;
}

function guessesAtStock(position: KnownPosition): KnownPosition[] {
  const { variant } = position;
  return Array.from({ length: GUESSES }, (_, guess) => {
    // 53 is prime, so each stride goes through a whole deck in another order.
    const order = (at: number): number => ((at + 1) * (11 + 8 * guess)) % 53;
    const deck = [...variant.deck.keys()].sort((a, b) => order(a) - order(b)).flatMap((at) => variant.deck[at] ?? []);
    return hideUnknown({ variant, piles: fillBoard({ ...position, variant: { ...variant, deck } }).piles });
  });
}
