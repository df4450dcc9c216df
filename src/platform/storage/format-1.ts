import { splitMoves } from '../../engine/notation';
import { LAST_DATE } from '../../game/records/results';

// From format 1 to format 2. Nothing here has been validated yet: that is done to what comes out.

type Fields = Record<string, unknown>;

export function upgradeGame(stored: unknown): unknown {
  const game = stored as Fields | undefined;
  if (game?.version !== 1) return stored;
  const { fromLink, sitting, savedAt, win } = game;
  return { ...game, uncounted: fromLink, tabId: sitting, order: savedAt, outcome: win ? 'won' : 'unfinished' };
}

/** It was a list of `lesson:<id>`, `puzzle:<variant>:<seed>:<number of moves>` and `mistake:<variant>:<seed>:<moves>`. */
export function upgradeProgress(stored: unknown): unknown {
  if (!Array.isArray(stored)) return stored;
  const after = (prefix: string): string[] =>
    stored.flatMap((key) => (typeof key === 'string' && key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const mistakes = after('mistake:').map((key) => {
    const [variant, seed, moves = ''] = key.split(':');
    return { variant, seed, moves: splitMoves(moves) };
  });
  const lines = new Map(mistakes.map(({ variant, seed, moves }) => [[variant, seed, moves.length].join(':'), moves]));
  const puzzles = after('puzzle:').map((key) => {
    const [variant, seed, length] = key.split(':');
    return { variant, seed, moves: lines.get(key) ?? Number(length), standing: 'solved' };
  });
  return { lessons: after('lesson:'), puzzles, mistakes };
}

/** An `endedAt` could be past any date, and each later result's then came after it. */
export function mendEndings(stored: unknown): unknown {
  const results = (stored as Fields | undefined)?.results;
  if (!Array.isArray(results)) return stored;
  const mended = results.map((result) => (result?.endedAt > LAST_DATE ? { ...result, endedAt: undefined } : result));
  return { ...(stored as Fields), results: mended };
}
