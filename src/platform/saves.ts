import { failure, type Outcome, success } from '../engine/outcome';
import type { GameSummary, Saves } from '../game/ports/saves';
import type { Archive } from './storage/archive';
import type { GameRecord } from './storage/formats';
import { rehearse } from './storage/game-record';
import { latestFirst } from './storage/lineage';

type Backup = typeof import('./backup');

export function loadBackupCode(): Promise<Backup | undefined> {
  return import('./backup').catch(() => undefined);
}

async function withBackupCode<T>(action: (backup: Backup) => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const backup = await loadBackupCode();
  return backup ? action(backup) : failure('The backup feature could not be loaded. Reload the page and try again.');
}

function summaryOf({ id, variant, seed, savedAt, cursor, elapsedMs, win }: GameRecord): GameSummary {
  return { id, variant, seed, savedAt, moves: cursor, elapsedMs, win };
}

/** The archive, as the page sees it. */
export function savesOf(archive: Archive): Saves {
  const { database, shelf, ledger } = archive;
  return {
    recentGames: async () => latestFirst(shelf.games().values()).map(summaryOf),

    async loadGame(id) {
      const record = shelf.games().get(id);
      if (!record) return undefined;
      await rehearse(record);
      return shelf.resume(record)?.game;
    },

    results: () => ledger.results(),

    noteVerdict(id, verdict) {
      const result = ledger.find(id);
      if (!result || result.verdict === verdict) return;
      ledger.add({ ...result, verdict });
      archive.save();
    },

    async resetStatistics() {
      const refusal = failure('The statistics were not reset, because the browser’s storage is not working.');
      if (!(await archive.flush())) return refusal;
      return database.write((transaction) => ledger.clear(transaction)).then(success, () => refusal);
    },

    exportBackup: () => withBackupCode((backup) => backup.exportBackup(archive)),
    readBackup: (file) => withBackupCode((backup) => backup.readBackup(archive, file)),
  };
}
