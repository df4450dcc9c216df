import { failure, type Outcome, success } from '../engine/outcome';
import type { BackupFile, PendingImport } from '../game/ports/saves';
import type { Result } from '../game/records/statistics';
import type { Settings } from '../game/settings';
import { type Backup, formatBackup, parseBackup } from './backup-file';
import type { Archive } from './storage/archive';
import type { GameRecord } from './storage/formats';
import { type Games, hasNews, latestFirst, shelve } from './storage/lineage';
import { changedSettings } from './storage/preferences';
import { GAMES_KEPT } from './storage/shelf';

/** Which lines have been said is a matter for each device. */
function chosenByPlayer(settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !name.startsWith('toldOf')));
}

export async function exportBackup({ shelf, ledger, preferences }: Archive): Promise<Outcome<string>> {
  const results = await ledger.results();
  const games = latestFirst(shelf.games().values());
  return success(formatBackup({ games, results, settings: chosenByPlayer(preferences.settings()) }, new Date()));
}

export async function readBackup(archive: Archive, file: BackupFile): Promise<Outcome<PendingImport>> {
  const parsed = await parseBackup(file);
  if (!parsed.ok) return parsed;

  const { results } = parsed.value;
  const counts = countNewResults(await archive.ledger.results(), results);
  const games = newGames(archive.shelf.games(), parsed.value.games);
  const settings = changedSettings(archive.preferences.settings(), chosenByPlayer(parsed.value.settings));
  return success({
    ...counts,
    games: games.length,
    settings: Object.keys(settings).length,
    apply: () => importBackup(archive, { games, results, settings }),
  });
}

function countNewResults(held: readonly Result[], incoming: readonly Result[]): { played: number; won: number } {
  const isWon = new Map(held.map(({ id, win }) => [id, win !== undefined]));
  let won = 0;
  const playedBefore = isWon.size;
  for (const { id, win } of incoming) {
    if (isWon.get(id)) continue;
    isWon.set(id, win !== undefined);
    if (win) won++;
  }
  return { played: isWon.size - playedBefore, won };
}

/** Those that add a game or moves to Recent games, and are not too old to stay there. */
function newGames(held: Games, incoming: readonly GameRecord[]): GameRecord[] {
  const games = new Map(held);
  for (const record of incoming) if (record.playedAt !== undefined) shelve(games, record);
  return latestFirst(games.values())
    .slice(0, GAMES_KEPT)
    .filter((record) => {
      const before = held.get(record.id);
      return !before || hasNews(record, before);
    });
}

async function importBackup(archive: Archive, { games, results, settings }: Backup): Promise<Outcome<void>> {
  const { database, shelf, ledger, preferences } = archive;
  const refusal = failure('Nothing was imported, because the browser’s storage is full or not working.');
  if (!(await archive.flush())) return refusal;
  try {
    await database.write(async (transaction) => {
      await shelf.write(transaction, games);
      await ledger.write(transaction, results);
      await preferences.write(transaction, settings);
    });
  } catch {
    return refusal;
  }
  await archive.refresh();
  return success(undefined);
}
