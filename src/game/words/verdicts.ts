import type { Verdict } from '../../engine/advice';

/** The answers to "Can I still win?" */
export const VERDICT_WORDS: Record<Verdict, string> = {
  winnable: 'This game can still be won',
  lost: 'This game can no longer be won',
  unknown: 'Could not tell',
};
