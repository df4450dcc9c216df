import { failure, type Outcome, success } from '../engine/outcome';
import type { GameSummary, Saves } from '../game/ports/saves';
import { mergeLearning, NO_LEARNING } from '../game/records/learning';
import { resultIdOf } from '../game/records/results';
import type { Store } from '../game/store';
import type { GameRecord } from './storage/formats';
import type { SaveStore } from './storage/save-store';

type BackupCode = typeof import('./backup');

export function loadBackupCode(): Promise<BackupCode | undefined> {
  return import('./backup').catch(() => undefined);
}

async function withBackupCode<T>(action: (backup: BackupCode) => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const backup = await loadBackupCode();
  return backup ? action(backup) : failure('The backup feature could not be loaded. Reload the page and try again.');
}

/** The saves, as the page sees them. */
export function savesOf(saveStore: SaveStore, store: Store): Saves {
  const summaryOf = ({ id, variant, seed, grade, savedAt, cursor, elapsedMs, win }: GameRecord): GameSummary => {
    const saved = { id, variant, seed, grade, savedAt, moves: cursor, elapsedMs, win };
    // The clock runs on between saves.
    return id === store.state.game.id ? { ...saved, savedAt: Date.now(), elapsedMs: store.clock.read() } : saved;
  };
  return {
    recentGames: async () => saveStore.games().map(summaryOf),

    async gamesToResume() {
      const open = saveStore.games().filter(({ win }) => !win);
      return open.filter((game) => game === open.find(({ variant }) => variant === game.variant)).map(summaryOf);
    },

    async loadGame(id) {
      const record = saveStore.games().find((game) => game.id === id);
      return record && (await saveStore.resume(record))?.game;
    },

    results: () => saveStore.results(),

    noteVerdict(id, verdict) {
      const result = saveStore.findResult(id);
      if (result && result.verdict !== verdict) saveStore.save({ results: [{ ...result, verdict }] });
    },

    noteReview(gameId, review) {
      const result = saveStore.findResult(resultIdOf(gameId));
      if (result) saveStore.save({ results: [{ ...result, review }] });
    },

    async learning() {
      const entries = (await saveStore.progress()).filter((key) => key.startsWith('{'));
      return entries.reduce((all, entry) => mergeLearning(all, JSON.parse(entry)), NO_LEARNING);
    },
    addLearning: (added) => saveStore.save({ progress: [JSON.stringify(added)] }),

    async resetStatistics() {
      if (await saveStore.clearResults()) return success(undefined);
      return failure('The statistics were not reset, because the browser’s storage is not working.');
    },

    progress: () => saveStore.progress(),
    addProgress: (key) => saveStore.save({ progress: [key] }),

    exportBackup: () => withBackupCode((backup) => backup.exportBackup(saveStore)),
    readBackup: (file) => withBackupCode((backup) => backup.readBackup(saveStore, file)),
  };
}
