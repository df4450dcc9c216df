import { type Deal, isSameDeal } from '../../engine/deal';
import { type Game, isFinished } from '../../game/game';
import { resultIdOf } from '../../game/ports/saves';
import type { Database } from './database';
import { GAME, type GameRecord } from './formats';
import { gameOf, isPlayable, PLAYABLE_GAME } from './game-record';
import { type Games, hasNews, latestFirst, shelve, standing } from './lineage';
import type { Transaction } from './transaction';

export const GAMES_KEPT = 150;

const PREFIX = 'game:';

export interface Resumed {
  readonly record: GameRecord;
  readonly game: Game;
}

function sittingOf({ id, sitting }: GameRecord): string {
  return `${id} ${sitting}`;
}

function byId(records: readonly GameRecord[]): Games {
  return new Map(records.map((record) => [record.id, record]));
}

/** Recent games: a copy in memory of those in the database, under those that are still to be written to it. */
export class Shelf {
  /** Each sitting's latest record. */
  readonly unsaved = new Map<string, GameRecord>();
  private stored: Games = new Map();

  constructor(private readonly database: Database) {}

  games(): Games {
    const games = new Map(this.stored);
    for (const record of this.unsaved.values()) shelve(games, record);
    return games;
  }

  /** A game belongs here from its first move. */
  add(record: GameRecord): void {
    const held = this.unsaved.get(sittingOf(record));
    if (record.playedAt !== undefined && !(held && hasNews(held, record))) this.unsaved.set(sittingOf(record), record);
  }

  /** The game as far as it has got since `known`. A stored state of it that the rules reject is set aside. */
  resume(known: GameRecord): Resumed | undefined {
    const stored = this.stored.get(known.id);
    if (stored && !isPlayable(stored)) {
      this.stored.delete(stored.id);
      this.database.setAside([{ key: PREFIX + stored.id, format: PLAYABLE_GAME, fault: 'damaged' }]);
    }
    const record = standing(this.games(), known);
    const game = gameOf(record);
    return game && { record, game };
  }

  /** The latest game of this deal that was not won; the player's own before one from a link with moves. */
  unfinished(deal: Deal, onTable: GameRecord | undefined): Resumed | undefined {
    const games = this.games();
    if (onTable) shelve(games, onTable);
    const candidates = latestFirst(games.values())
      .filter((record) => isSameDeal(record, deal) && !record.win)
      .sort((a, b) => rank(a) - rank(b));
    for (const record of candidates) {
      const resumed = this.resume(record);
      if (resumed && !isFinished(resumed.game)) return resumed;
    }
    return undefined;
  }

  /** Reads again the games under `keys`, or all of them. */
  async read(transaction: Transaction, keys?: readonly string[]): Promise<void> {
    if (!keys) {
      const stored = byId(await transaction.getAll(PREFIX, GAME));
      transaction.afterwards.push(() => {
        this.stored = stored;
      });
    }
    for (const key of keys?.filter((key) => key.startsWith(PREFIX)) ?? []) {
      this.remember(transaction, key.slice(PREFIX.length), await transaction.get(key, GAME));
    }
  }

  async write(transaction: Transaction, records: readonly GameRecord[]): Promise<void> {
    for (const record of records) {
      const forks = byId(await transaction.getAll(PREFIX + resultIdOf(record.id), GAME));
      const kept = standing(forks, record);
      if (kept !== forks.get(kept.id)) transaction.put(PREFIX + kept.id, kept);
      for (const [id, fork] of forks.set(kept.id, kept)) this.remember(transaction, id, fork);
      transaction.afterwards.push(() => {
        if (this.unsaved.get(sittingOf(record)) === record) this.unsaved.delete(sittingOf(record));
      });
    }
  }

  /** Forgets the oldest games. Their results stay in the statistics. */
  async prune(transaction: Transaction): Promise<void> {
    for (const { id, savedAt } of latestFirst(this.games().values()).slice(GAMES_KEPT)) {
      if ([...this.unsaved.values()].some((record) => record.id === id)) continue;
      const stored = await transaction.get(PREFIX + id, GAME);
      const isUntouched = stored?.savedAt === savedAt;
      if (isUntouched) transaction.delete(PREFIX + id);
      this.remember(transaction, id, isUntouched ? undefined : stored);
    }
  }

  private remember(transaction: Transaction, id: string, record: GameRecord | undefined): void {
    transaction.afterwards.push(() => (record ? this.stored.set(id, record) : this.stored.delete(id)));
  }
}

/** A game with no move yet comes last. */
function rank({ playedAt, fromLink }: GameRecord): number {
  if (playedAt === undefined) return 2;
  return fromLink ? 1 : 0;
}
