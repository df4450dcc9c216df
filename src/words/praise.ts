import { t } from '@lingui/core/macro';
import type { Game } from '../game/game';
import { formatTime } from '../game/records/clock';
import type { Figures } from '../game/records/statistics';
import { variantOf } from '../variants';
import { variantName } from './names';

/** What a win has beaten, given its variant's figures without it and with it. */
export function praise(game: Game, before: Figures | undefined, after: Figures | undefined): string[] {
  const { win, grade, uncounted, board } = game;
  if (win?.helped) return [t`Won with help, so it sets no record.`];
  if (!win || uncounted || board) return [];
  const { bestTimeMs = 0, fewestMoves = 0, bestStreak = 0 } = before ?? {};
  const [name, bestTime] = [variantName(variantOf(game.variant)), formatTime(bestTimeMs)];
  const lines = [
    !before?.won && t`Your first ${name} win.`,
    win.timed && win.timeMs < bestTimeMs && t`Your best time yet: it was ${bestTime}.`,
    win.moves < fewestMoves && t`Your fewest moves yet: it was ${fewestMoves}.`,
    after && after.streak > Math.max(bestStreak, 1) && t`Your longest streak yet.`,
    grade === 'hard' && t`You beat a hard deal.`,
    win.unaided && t`No undo, and no hint.`,
  ];
  return lines.filter((line): line is string => Boolean(line));
}
