import type { Unreadable } from '../../game/ports/saves';
import { type Changes, combine, NO_CHANGES } from './changes';
import { isDamagedResult, type Journal, journalSchema, parse, parseRecord, type Records } from './formats';
import type { GameStore } from './game-store';
import { ASIDE, asideKey } from './transaction';
import type { WebStorage } from './web-storage';

export interface FoundJournal extends Journal {
  readonly wasAside: boolean;
  /** Deletes it, unless its tab has written to it since. */
  discard(): void;
}

/** The journals that other visits have left, the oldest first. A damaged one is set aside. */
export async function findJournals(
  storage: WebStorage,
  games: GameStore,
  onUnreadable: (problem: Unreadable) => void,
): Promise<FoundJournal[]> {
  const found: FoundJournal[] = [];
  for (const key of storage.keys().filter((key) => key.includes('journal:'))) {
    const [text, wasAside] = [storage.text(key), key.startsWith(ASIDE)];
    if (text === undefined) continue;
    const { value, problem = 'damaged' } = parse(journalSchema, storage.json(key));
    const discard = (): void => void (storage.text(key) === text && storage.delete(key));
    const replays = value && [...value.unsaved.games, value.game].map((game) => games.replay(game));
    if (replays && (await Promise.all(replays)).every(Boolean)) found.push({ ...value, wasAside, discard });
    else if (!wasAside) {
      onUnreadable(problem);
      if (problem === 'damaged' && storage.put(asideKey(key), text)) discard();
    }
  }
  return found.sort((a, b) => a.game.savedAt - b.game.savedAt);
}

/**
 * What can be read of the database's `aside:` entries, where an older version puts the variants that it does not know.
 * `remains` is what should be left under each key once the changes are written.
 */
export async function readAside(
  entries: readonly [string, unknown][],
  games: GameStore,
): Promise<{ changes: Changes; remains: Map<string, unknown> }> {
  let changes = NO_CHANGES;
  const remains = new Map<string, unknown>();
  for (const [key, stored] of entries) {
    const original = key.replace(/^aside:[^:]*:/, '');
    const { value, problem } = parseRecord(original, stored);
    const record = value as Records['current' | 'settings' | 'progress' | 'results:0'] | undefined;
    if (!record || ('turns' in record && !(await games.replay(record)))) continue;
    if ('results' in record && problem && record.results.length === 0) continue;

    if (!('turns' in record)) changes = combine(changes, record);
    else changes = combine(changes, original === 'current' ? { current: record } : { games: [record] });
    const bucket = stored as Records['results:0'];
    remains.set(key, problem && { ...bucket, results: bucket.results.filter(isDamagedResult) });
  }
  return { changes, remains };
}
