import { expect, test } from 'vitest';
import { praise } from '../../src/words/praise';

const won = (win, rest) => ({ variant: 'yukon', win: { timeMs: 60_000, moves: 50, timed: true, ...win }, ...rest });
const BEFORE = { won: 3, bestTimeMs: 90_000, fewestMoves: 60, bestStreak: 2 };

test.each([
  [won(), undefined, 1, 'Your first Yukon win.'],
  [won(), BEFORE, 3, 'Your best time yet: it was 1:30. Your fewest moves yet: it was 60. Your longest streak yet.'],
  [
    won({ timed: false, moves: 60, unaided: true }, { grade: 'hard' }),
    BEFORE,
    2,
    'You beat a hard deal. No undo, and no hint.',
  ],
  [won({ helped: true }), BEFORE, 3, 'Won with help, so it sets no record.'],
  [won({}, { uncounted: true }), undefined, 0, ''],
])('%#: a win is praised for what it beat', (game, before, streak, words) => {
  expect(praise(game, before, { streak }).join(' ')).toBe(words);
});
