import { inSlices } from '../../util/slices';
import { combine, NO_CHANGES, writeChanges } from './changes';
import type { Database } from './database';
import { mendEndings } from './format-1';
import { type GameRecord, parseRecord, type Records } from './formats';
import { checked } from './game-record';
import { isAside } from './transaction';

/**
 * Moves what format 1 stored to the present stores, all of it or none, and gives the game that was on the table.
 * That includes what is under `aside:`, where the first release put every variant that it did not know.
 */
export async function migrate(
  database: Database,
  entries: [string, unknown][],
): Promise<{ onTable?: GameRecord; isWritten: boolean }> {
  let changes = NO_CHANGES;
  const [games, onTable, unreadable]: [GameRecord[], GameRecord[], [string, unknown][]] = [[], [], []];
  // In the order of their keys, so what was set aside comes first, and yields to what took its place.
  for (const [key, stored] of entries) {
    const original = key.replace(/^aside:[^:]*:/, '');
    const { value, problem } = parseRecord(original, mendEndings(stored));
    const record = value as Records['current' | 'settings' | 'progress' | 'results:0'] | undefined;
    const game = record && 'turns' in record ? await inSlices(checked(record)) : null;
    if (game) (original === 'current' ? onTable : games).push(game);
    else if (record && !('turns' in record)) changes = combine(changes, record);
    if (!problem && game !== undefined) continue;
    unreadable.push([original, stored]);
    if (!isAside(key)) database.onUnreadable(problem ?? 'damaged');
  }
  // The release that set a game in progress aside dealt another, which nobody asked for.
  const [last, displaced] = onTable.reverse();
  const current = last?.playedAt === undefined ? (displaced ?? last) : last;
  const all = combine(changes, { games: [...games, ...onTable] });
  const isWritten = await database.write(async (writing) => {
    await writeChanges(writing, { ...all, current });
    for (const [key, stored] of unreadable) writing.keepAside(key, stored);
    for (const [key] of entries) writing.deleteFormat1(key);
  }, true);
  return { onTable: current, isWritten };
}
