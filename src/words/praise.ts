import type { Game } from '../game/game';
import { formatTime } from '../game/records/clock';
import type { Figures } from '../game/records/statistics';
import { variantOf } from '../variants';

/** What a win has beaten, given its variant's figures without it and with it. */
export function praise(
  { variant, win, grade, fromLink }: Game,
  before: Figures | undefined,
  after: Figures | undefined,
): string[] {
  if (win?.helped) return ['Won with help, so it sets no record.'];
  if (!win || fromLink) return [];
  const { bestTimeMs, fewestMoves, bestStreak = 0 } = before ?? {};
  const lines = [
    !before?.won && `Your first ${variantOf(variant).name} win.`,
    win.timed &&
      bestTimeMs !== undefined &&
      win.timeMs < bestTimeMs &&
      `Your best time yet: it was ${formatTime(bestTimeMs)}.`,
    fewestMoves !== undefined && win.moves < fewestMoves && `Your fewest moves yet: it was ${fewestMoves}.`,
    after && after.streak > Math.max(bestStreak, 1) && 'Your longest streak yet.',
    grade === 'hard' && 'You beat a hard deal.',
    win.unaided && 'No undo, and no hint.',
  ];
  return lines.filter((line): line is string => Boolean(line));
}
