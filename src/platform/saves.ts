import { failure } from '../engine/outcome';
import { GAMES_PER_PAGE, type GameQuery, type GameSummary, type Saves } from '../game/ports/saves';
import { NO_LEARNING } from '../game/records/learning';
import { resultIdOf } from '../game/records/results';
import type { Store } from '../game/store';
import { VARIANT_IDS } from '../variants';
import type { Autosave } from './autosave';
import { gamesInPlay } from './games-in-play';
import type { GameRecord } from './storage/formats';
import type { SaveStore } from './storage/save-store';
import { setUpNote } from './storage/web-storage';

function loadBackupCode(): Promise<typeof import('./backup') | undefined> {
  return import('./backup').catch(() => undefined);
}

/** The saves, as the page sees them. */
export function savesOf(saveStore: SaveStore, store: Store, autosave: Autosave): Saves {
  const summaryOf = (record: GameRecord): GameSummary => {
    const { id, variant, seed, board, grade, savedAt, order, cursor, elapsedMs, outcome, win } = record;
    const saved = { id, variant, seed, board, grade, savedAt, order, moves: cursor, elapsedMs, outcome, win };
    // The clock runs on between saves.
    return id === store.state.game.id ? { ...saved, savedAt: Date.now(), elapsedMs: store.clock.read() } : saved;
  };
  const recentGames = async (query: GameQuery = {}): Promise<GameSummary[]> =>
    (await saveStore.games.find(query, query.limit ?? GAMES_PER_PAGE)).map(summaryOf);

  return {
    recentGames,
    async gamesToResume() {
      const latest = VARIANT_IDS.map((variant) => recentGames({ variant, outcome: 'unfinished', limit: 1 }));
      return (await Promise.all(latest)).flat();
    },
    gamesInPlay: () => gamesInPlay(store),
    loadGame: async (id) => (await saveStore.games.load(id))?.game,
    deleteGame(id) {
      // Another tab may have left it as the game that the next visit opens on.
      void autosave.saveNow();
      return saveStore.deleteGame(id);
    },
    noteDeadEnd: () => autosave.noteDeadEnd(),

    results: () => saveStore.results(),
    noteVerdict(id, verdict) {
      const result = saveStore.findResult(id);
      if (result && result.verdict !== verdict) saveStore.save({ results: [{ ...result, verdict }] });
    },
    noteReview(gameId, review) {
      const result = saveStore.findResult(resultIdOf(gameId));
      if (result) saveStore.save({ results: [{ ...result, review }] });
    },
    resetStatistics: () => saveStore.clearResults(),

    learning: () => saveStore.learning(),
    addLearning: (added) => saveStore.save({ progress: { ...NO_LEARNING, ...added } }),

    setUp: () => setUpNote.read().value?.text,
    noteSetUp: (text) => void setUpNote.write(text === undefined ? undefined : { text }),

    async exportBackup() {
      void autosave.saveNow();
      return (await loadBackupCode())?.exportBackup(saveStore);
    },
    readBackup: async (file) =>
      (await loadBackupCode())?.readBackup(saveStore, store, file) ?? failure({ kind: 'not-loaded' }),
  };
}
