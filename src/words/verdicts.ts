import { t } from '@lingui/core/macro';
import type { Verdict } from '../engine/advice';
import { countUnknown, type Position } from '../engine/position';
import type { Game } from '../game/game';

/** The answer to "Can I still win?" */
export function describeVerdict(verdict: Verdict): string {
  if (verdict === 'unknown') return t`Could not tell.`;
  return verdict === 'winnable' ? t`This game can still be won.` : t`This game can no longer be won.`;
}

/** How the coach knows. It owns up to peeking, in a game that has anything to peek at. */
export function describeMethod({ start }: Game): string {
  return countUnknown(start) > 0
    ? t`The coach looks at the hidden cards.`
    : t`No card is hidden, so the coach sees what you see.`;
}

/** Follows a hint that the coach has checked, since Hint alone could not know that it wins. */
export function describeProof(position: Position): string {
  return countUnknown(position) > 0 ? t`The coach, which sees the hidden cards, says it wins.` : t`It keeps the win.`;
}
