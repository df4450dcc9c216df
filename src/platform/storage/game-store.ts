import type { Game } from '../../game/game';
import { resultIdOf } from '../../game/records/results';
import { inSlices } from '../../util/slices';
import type { Database } from './database';
import type { GameRecord } from './formats';
import { gameOf } from './game-record';
import type { Transaction } from './transaction';
import { merge, mergeAll } from './version-vector';

export const GAMES_KEPT = 150;
/** Imported games have room of their own, so that an import never pushes out a game that was played here. */
const IMPORTED_GAMES_KEPT = 500;

/** Those of `games`, the last saved first, that there is no room for. */
export function overflow(games: readonly GameRecord[]): GameRecord[] {
  const own = games.filter(({ imported }) => !imported);
  return [...own.slice(GAMES_KEPT), ...games.filter(({ imported }) => imported).slice(IMPORTED_GAMES_KEPT)];
}

/** The games of Recent games. */
export class GameStore {
  private lastReplayed: Game | undefined;

  constructor(private readonly database: Database) {}

  /** The stored games with `unsaved` merged in, the last saved first. */
  all(unsaved: readonly GameRecord[]): GameRecord[] {
    const stored = Object.entries(this.database.records).filter(([key]) => key.startsWith('game:'));
    return mergeAll([...stored.map(([, record]) => record as GameRecord), ...unsaved]);
  }

  async replay(record: GameRecord): Promise<Game | undefined> {
    const game = await inSlices(gameOf(record, this.lastReplayed));
    this.lastReplayed = game ?? this.lastReplayed;
    return game;
  }

  /** Sets the game under `key` aside if it breaks the rules. That takes a replay, so it waits until a game is wanted. */
  async verify(key: `game:${string}` | 'current'): Promise<void> {
    const record = this.database.records[key];
    if (!record || (await this.replay(record))) return;
    delete this.database.records[key];
    this.database.onUnreadable('damaged');
    await this.database.write(async (transaction) => {
      if ((await transaction.get(key))?.turns !== record.turns) return;
      transaction.keepAside(key);
      transaction.put(key);
    });
  }

  /** Merges `records` in, and deletes the oldest games to make room. Their results stay in the statistics. */
  async write(transaction: Transaction, records: readonly GameRecord[]): Promise<void> {
    for (const record of records) {
      const copies = await transaction.games(resultIdOf(record.id));
      const kept = merge(copies, record);
      if (!copies.includes(kept)) transaction.put(`game:${kept.id}`, kept);
    }
    for (const { id, savedAt } of overflow(this.all(records))) {
      // Another tab may have played it since it was read.
      if ((await transaction.get(`game:${id}`))?.savedAt === savedAt) transaction.put(`game:${id}`);
    }
  }
}
