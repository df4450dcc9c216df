import { counted } from '../engine/names';
import { failure, type Outcome, success } from '../engine/outcome';
import type { BackupFile, Export, PendingImport } from '../game/ports/saves';
import { mergeResults, type Result } from '../game/records/results';
import { bestStreakNotes } from '../game/records/statistics';
import { changedSettings, type Settings } from '../game/settings';
import { formatBackup, parseBackup } from './backup-file';
import type { GameRecord } from './storage/formats';
import { overflow } from './storage/game-store';
import type { SaveStore } from './storage/save-store';
import { isAhead, mergeAll } from './storage/version-vector';

/** Without the `toldOf` settings, which only note the one-time messages that a device has shown. */
function chosenByPlayer(settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !name.startsWith('toldOf')));
}

export async function exportBackup(saveStore: SaveStore): Promise<Outcome<Export>> {
  const isRead = await saveStore.refresh();
  const [games, results, progress] = [saveStore.games(), await saveStore.results(), await saveStore.progress()];
  const text = formatBackup({ games, results, progress, settings: chosenByPlayer(saveStore.settings()) }, new Date());
  if (isRead) return success({ text });
  const contents = `${counted(games.length, 'game')} and ${counted(results.length, 'result')}`;
  const cause = 'The browser’s storage could not be read, so earlier games, statistics and progress may be missing';
  return success({ text, warning: `${cause}: the file holds only ${contents}. Reload the page and export again.` });
}

export async function readBackup(saveStore: SaveStore, file: BackupFile): Promise<Outcome<PendingImport>> {
  const parsed = await parseBackup(file);
  if (!parsed.ok) return parsed;

  const backup = parsed.value;
  const before = await saveStore.results();
  const after = mergeResults(before, backup.results);
  const done = new Set(await saveStore.progress());
  const progress = [...new Set(backup.progress)].filter((key) => !done.has(key));
  const { games, crowdedOut } = gamesToAdd(saveStore.games(), backup.games);
  const settings = changedSettings(saveStore.settings(), chosenByPlayer(backup.settings));
  return success({
    games: games.length,
    crowdedOut,
    played: after.length - before.length,
    won: countWins(after) - countWins(before),
    settings: Object.keys(settings).length,
    progress: progress.length,
    async apply() {
      const results = [...backup.results, ...bestStreakNotes(await saveStore.results(), backup.results)];
      if (await saveStore.saveAllOrNothing({ games, results, settings, progress })) return success(undefined);
      return failure('Nothing was imported, because the browser’s storage is full or not working.');
    },
  });
}

function countWins(results: readonly Result[]): number {
  return results.filter(({ win }) => win).length;
}

/** Those that add a game or moves to Recent games, and how many unfinished ones there is no room for. */
function gamesToAdd(
  held: readonly GameRecord[],
  incoming: readonly GameRecord[],
): { games: GameRecord[]; crowdedOut: number } {
  const heldById = new Map(held.map((record) => [record.id, record]));
  const merged = mergeAll([...held, ...incoming.filter(({ playedAt }) => playedAt !== undefined)]).map((record) => {
    const before = heldById.get(record.id);
    return { ...record, imported: before ? before.imported : true };
  });
  const dropped = new Set(overflow(merged));
  const games = merged.filter((record) => {
    const before = heldById.get(record.id);
    return !dropped.has(record) && (!before || isAhead(record, before));
  });
  return { games, crowdedOut: [...dropped].filter(({ win }) => !win).length };
}
