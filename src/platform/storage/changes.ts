import { type Learning, mergeLearning, NO_LEARNING } from '../../game/records/learning';
import type { Result } from '../../game/records/results';
import { type GameRecord, VERSION } from './formats';
import { writeResults } from './result-store';
import type { Transaction } from './transaction';
import { byResult, isAhead, merge } from './version-vector';

/** What is to be merged into the database. */
export interface Changes {
  /** The game on the table. */
  readonly current?: GameRecord;
  readonly games: readonly GameRecord[];
  readonly results: readonly Result[];
  /** Only those that were changed, so that another tab's, or a newer version's, are left as they are. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly progress: Learning;
}

export const NO_CHANGES: Changes = { games: [], results: [], settings: {}, progress: NO_LEARNING };

export function combine(earlier: Changes, later: Partial<Changes>): Changes {
  const { current = earlier.current, games = [], results = [], settings, progress } = later;
  // A game is one of Recent games from its first move.
  const played = [...games, later.current ?? []].flat().filter(({ playedAt }) => playedAt !== undefined);
  const isReplaced = (old: GameRecord): boolean =>
    played.some((game) => game.id === old.id && game.tabId === old.tabId && !isAhead(old, game));
  return {
    current,
    games: [...earlier.games.filter((old) => !isReplaced(old)), ...played],
    results: [...earlier.results, ...results],
    settings: { ...earlier.settings, ...settings },
    progress: progress ? mergeLearning(earlier.progress, progress) : earlier.progress,
  };
}

/** Games are merged so many at a time: one by one is slow, and all at once holds up the page. */
const GAMES_AT_ONCE = 100;

export async function writeChanges(writing: Transaction, changes: Changes): Promise<void> {
  const { current, games, results, settings, progress } = changes;
  const groups = [...byResult(games)];
  for (let start = 0; start < groups.length; start += GAMES_AT_ONCE) {
    await Promise.all(groups.slice(start, start + GAMES_AT_ONCE).map((group) => writeCopies(writing, ...group)));
  }
  await writeResults(writing, results);
  if (Object.values(progress).some(({ length }) => length > 0)) {
    const held = (await writing.get('progress'))?.progress ?? NO_LEARNING;
    writing.put('progress', { version: VERSION, progress: mergeLearning(held, progress) });
  }
  if (Object.keys(settings).length > 0) {
    const held = (await writing.get('settings'))?.settings;
    writing.put('settings', { version: VERSION, settings: { ...held, ...settings } });
  }
  if (current) await writing.get('current').then(() => writing.put('current', current));
}

async function writeCopies(writing: Transaction, resultId: string, arriving: readonly GameRecord[]): Promise<void> {
  let copies = await writing.copiesOf(resultId);
  for (const record of arriving) {
    const kept = merge(copies, record);
    if (!copies.includes(kept)) copies = writing.putGame(kept);
  }
}
