import { type Outcome, success } from '../engine/outcome';
import type { BackupFile, BackupProblem, Export, PendingImport } from '../game/ports/saves';
import { countAdded } from '../game/records/learning';
import { mergeResults, type Result } from '../game/records/results';
import { bestStreakNotes } from '../game/records/statistics';
import { changedSettings, type Settings } from '../game/settings';
import type { Store } from '../game/store';
import { formatBackup, parseBackup } from './backup-file';
import type { GameRecord } from './storage/formats';
import type { SaveStore } from './storage/save-store';
import { isAhead, mergeAll } from './storage/version-vector';

/** Without the `toldOf` settings, which only note the one-time messages that a device has shown. */
function chosenByPlayer(settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !name.startsWith('toldOf')));
}

export async function exportBackup(saveStore: SaveStore): Promise<Export> {
  const isRead = await saveStore.refresh();
  const { games, isComplete } = await saveStore.games.all();
  const [results, progress] = [await saveStore.results(), await saveStore.learning()];
  const settings = chosenByPlayer(saveStore.settings());
  const text = formatBackup({ current: saveStore.current, games, results, progress, settings }, new Date());
  return { text, games: games.length, isComplete: isRead && isComplete };
}

export async function readBackup(
  saveStore: SaveStore,
  store: Store,
  file: BackupFile,
): Promise<Outcome<PendingImport, BackupProblem>> {
  const parsed = await parseBackup(file);
  if (!parsed.ok) return parsed;

  const { current, progress, damaged, ...backup } = parsed.value;
  const before = await saveStore.results();
  // A review that was made here stands.
  const reviewed = new Set(before.filter(({ review }) => review).map(({ id }) => id));
  const arriving = backup.results.map((result) =>
    reviewed.has(result.id) ? { ...result, review: undefined } : result,
  );
  const after = mergeResults(before, arriving);
  const countNew = (has: (result: Result) => unknown): number => after.filter(has).length - before.filter(has).length;
  const games = gamesToAdd((await saveStore.games.all()).games, backup.games);
  const settings = changedSettings(saveStore.settings(), chosenByPlayer(backup.settings));
  return success({
    games: games.length,
    played: after.length - before.length,
    won: countNew(({ win }) => win),
    reviews: countNew(({ review }) => review),
    settings: Object.keys(settings).length,
    progress: countAdded(await saveStore.learning(), progress),
    damaged,
    async apply() {
      const results = [...arriving, ...bestStreakNotes(await saveStore.results(), arriving)];
      if (!(await saveStore.saveAllOrNothing({ games, results, settings, progress }))) return false;
      if (current) await putOnUntouchedTable(saveStore, store, current);
      saveStore.onRefresh();
      return true;
    },
  });
}

/** Off the table, the game that the other device was playing would count as a loss. */
async function putOnUntouchedTable(saveStore: SaveStore, store: Store, record: GameRecord): Promise<void> {
  const resumed = (await saveStore.games.resume(record))?.game;
  const { game } = store.state;
  const isUntouched = game.turns.length === 0 && game.playedAt === undefined;
  if (resumed && !resumed.win && isUntouched) store.dispatch({ type: 'open', game: resumed });
}

/** Those that add a game or moves to Recent games. */
function gamesToAdd(held: readonly GameRecord[], incoming: readonly GameRecord[]): GameRecord[] {
  const heldById = new Map(held.map((record) => [record.id, record]));
  return mergeAll([...held, ...incoming.filter(({ playedAt }) => playedAt !== undefined)]).filter((record) => {
    const before = heldById.get(record.id);
    return !before || isAhead(record, before);
  });
}
