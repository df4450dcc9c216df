import type { Verdict } from '../engine/advice';
import { countUnknown } from '../engine/position';
import type { Game } from '../game/game';

/** The answers to "Can I still win?" */
export const VERDICT_WORDS: Record<Verdict, string> = {
  winnable: 'This game can still be won',
  lost: 'This game can no longer be won',
  unknown: 'Could not tell',
};

/** How the coach knows. It owns up to peeking, in a game that has anything to peek at. */
export function describeMethod({ start }: Game): string {
  return countUnknown(start) > 0
    ? 'The coach looks at the hidden cards.'
    : 'No card is hidden, so the coach sees what you see.';
}
