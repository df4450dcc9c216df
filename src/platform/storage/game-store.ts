import type { Game } from '../../game/game';
import type { GameQuery } from '../../game/ports/saves';
import { resultIdOf } from '../../game/records/results';
import { inSlices } from '../../util/slices';
import type { Database, Work } from './database';
import type { GameRecord } from './formats';
import { gameOf } from './game-record';
import { matches } from './transaction';
import { lastPlayedFirst, merge, mergeAll } from './version-vector';

export interface Resumed {
  readonly record: GameRecord;
  readonly game: Game;
}

/** Reads games, with the unsaved ones merged in. Only those asked for are read, so that no cost grows as they pile up. */
export class GameStore {
  private lastReplayed: Game | undefined;

  constructor(
    private readonly database: Database,
    private readonly unsaved: () => readonly GameRecord[],
  ) {}

  /** A game and its forks, as last read. */
  copiesOf(id: string): GameRecord[] {
    const unsaved = this.unsaved().filter((game) => resultIdOf(game.id) === resultIdOf(id));
    return mergeAll([...(this.database.copies.get(resultIdOf(id)) ?? []), ...unsaved]);
  }

  /** The last played first. */
  async find(query: GameQuery, limit: number): Promise<GameRecord[]> {
    // Taken first: a write may end while this reads. An unsaved game may take a stored one off the page.
    const unsaved = this.unsaved();
    const stored = (await this.read((reading) => reading.findGames(query, limit + unsaved.length))) ?? this.seen();
    const isWanted = (game: GameRecord): boolean =>
      matches(game, query) && (!query.after || lastPlayedFirst(query.after, game) < 0);
    return mergeAll([...stored, ...unsaved])
      .filter(isWanted)
      .slice(0, limit);
  }

  async all(): Promise<{ games: GameRecord[]; isComplete: boolean }> {
    const unsaved = this.unsaved();
    const stored = await this.read((reading) => reading.allGames());
    return { games: mergeAll([...(stored ?? this.seen()), ...unsaved]), isComplete: stored !== undefined };
  }

  async load(id: string): Promise<Resumed | undefined> {
    await this.read((reading) => reading.copiesOf(id));
    return this.verified(this.copiesOf(id).find((copy) => copy.id === id));
  }

  /** The game as far as it has got since `known`, here or elsewhere; nothing if it breaks the rules. */
  async resume(known: GameRecord): Promise<Resumed | undefined> {
    await this.load(known.id);
    return this.verified(merge(this.copiesOf(known.id), known));
  }

  async replay(record: GameRecord): Promise<Game | undefined> {
    const game = await inSlices(gameOf(record, this.lastReplayed));
    this.lastReplayed = game ?? this.lastReplayed;
    return game;
  }

  /** Sets a game aside if it breaks the rules. That takes a replay, so it waits until the game is wanted. */
  private async verified(record: GameRecord | undefined): Promise<Resumed | undefined> {
    if (!record) return undefined;
    const game = await this.replay(record);
    if (game) return { record, game };
    this.database.onUnreadable('damaged');
    await this.database.write(async (writing) => {
      const isSame = ({ id, turns }: GameRecord): boolean => id === record.id && turns === record.turns;
      const stored = (await writing.copiesOf(record.id)).find(isSame);
      if (!stored) return;
      writing.keepAside(`game:${stored.id}`, stored);
      await writing.deleteGame(stored.id);
    });
    return undefined;
  }

  private async read<T>(work: Work<T>): Promise<T | undefined> {
    return this.database.isSilent ? undefined : this.database.read(work);
  }

  private seen(): GameRecord[] {
    return [...this.database.copies.values()].flat();
  }
}
