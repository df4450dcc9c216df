import { promisifyRequest } from 'idb-keyval';
import { newGameId } from '../../game/game';
import type { GameQuery, Unreadable } from '../../game/ports/saves';
import { resultIdOf } from '../../game/records/results';
import { type GameRecord, gameSchema, type Key, parse, parseRecord, type Records } from './formats';
import { withCopy } from './version-vector';

/** `saves` is format 1's, and is emptied into the others. */
export const STORES = ['games', 'records', 'saves'] as const;

/** The ways to narrow Recent games, the narrowest first. Each has an index, so a page costs the same at any size. */
const FILTERS = [['seed'], ['variant', 'outcome'], ['variant'], ['outcome'], []] as const;
const indexKeyOf = (filter: readonly string[]): string[] => [...filter, 'order', 'id'];

const GAMES_PER_READ = 500;

export function createStores(database: IDBDatabase): void {
  const games = database.createObjectStore('games', { keyPath: 'id' });
  for (const key of FILTERS.map(indexKeyOf)) games.createIndex(String(key), key);
  database.createObjectStore('records');
  if (!database.objectStoreNames.contains('saves')) database.createObjectStore('saves');
}

/** Where a record that cannot be read is moved to. */
export function asideKey(key: string): string {
  return `aside:${newGameId()}:${key}`;
}

export function isAside(key: string): boolean {
  return key.startsWith('aside:');
}

export function matches(game: GameRecord, query: GameQuery): boolean {
  return FILTERS.flat().every((field) => query[field] === undefined || query[field] === game[field]);
}

/** Reads and writes that take effect together or not at all. What is read is validated, and set aside if damaged. */
export class Transaction {
  /** What is now known to be under each key, and the copies of each game, that were read or written. */
  readonly seen = new Map<Key, unknown>();
  readonly seenCopies = new Map<string, GameRecord[]>();
  readonly problems = new Set<Unreadable>();
  readonly changedKeys: Key[] = [];
  private readonly unreadable = new Map<Key, unknown>();
  private readonly games: IDBObjectStore;
  private readonly records: IDBObjectStore;

  constructor(
    private readonly begun: IDBTransaction,
    private readonly onAnswer: () => void,
  ) {
    this.games = begun.objectStore('games');
    this.records = begun.objectStore('records');
  }

  async get<K extends Key>(key: K): Promise<Records[K] | undefined> {
    const stored = await this.ask(this.records.get(key));
    const { value, problem } = stored === undefined ? {} : parseRecord(key, stored);
    this.seen.set(key, value);
    if (problem) this.unreadable.set(key, stored);
    if (this.mustSetAside(problem)) this.put(key, value);
    return value as Records[K] | undefined;
  }

  /** Without a value, deletes. Read the key first: a record that cannot be read is then set aside, not overwritten. */
  put(key: Key, value?: unknown): void {
    if (this.unreadable.has(key)) this.keepAside(key, this.unreadable.get(key));
    this.unreadable.delete(key);
    if (value === undefined) this.records.delete(key);
    else this.records.put(value, key);
    this.seen.set(key, value);
    this.changedKeys.push(key);
  }

  keepAside(key: string, stored: unknown): void {
    this.records.add(stored, asideKey(key));
  }

  /** A game and its forks. */
  async copiesOf(gameId: string): Promise<GameRecord[]> {
    const resultId = resultIdOf(gameId);
    const stored = await this.ask(this.games.getAll(IDBKeyRange.bound(resultId, `${resultId}~\uffff`)));
    const copies = this.soundGames(stored.filter(({ id }) => resultIdOf(id) === resultId));
    this.seenCopies.set(resultId, copies);
    return copies;
  }

  /** Read its copies first. Gives them as they then are. */
  putGame(game: GameRecord): GameRecord[] {
    this.games.put(game);
    const copies = withCopy(this.seenCopies.get(resultIdOf(game.id)) ?? [], game);
    this.seenCopies.set(resultIdOf(game.id), copies);
    return copies;
  }

  async deleteGame(id: string): Promise<void> {
    this.games.delete(id);
    await this.copiesOf(id);
  }

  /** The last played first. */
  async findGames(query: GameQuery, limit: number): Promise<GameRecord[]> {
    const filter = FILTERS.find((fields) => fields.every((field) => query[field] !== undefined)) ?? [];
    const values = filter.map((field) => query[field]);
    const end = query.after ? [query.after.order, query.after.id] : [Infinity];
    const range = IDBKeyRange.bound([...values, -Infinity], [...values, ...end], false, true);
    const request = this.games.index(String(indexKeyOf(filter))).openCursor(range, 'prev');
    const found: GameRecord[] = [];
    for (let cursor = await this.ask(request); cursor; cursor = await this.ask(request)) {
      found.push(...this.soundGames([cursor.value]).filter((game) => matches(game, query)));
      if (found.length >= limit) break;
      cursor.continue();
    }
    return found;
  }

  async allGames(): Promise<GameRecord[]> {
    const all: GameRecord[] = [];
    for (let rest: IDBKeyRange | undefined; ; ) {
      const stored = await this.ask(this.games.getAll(rest, GAMES_PER_READ));
      all.push(...this.soundGames(stored));
      if (stored.length < GAMES_PER_READ) return all;
      rest = IDBKeyRange.lowerBound(stored.at(-1).id, true);
    }
  }

  /** As they are stored, in the order of their keys. */
  async format1Entries(): Promise<[string, unknown][]> {
    const store = this.begun.objectStore('saves');
    const [keys, values] = await Promise.all([this.ask(store.getAllKeys()), this.ask(store.getAll())]);
    return keys.map((key, index) => [String(key), values[index]]);
  }

  deleteFormat1(key: string): void {
    this.begun.objectStore('saves').delete(key);
  }

  private async ask<T>(request: IDBRequest<T>): Promise<T> {
    const answer = await promisifyRequest(request);
    this.onAnswer();
    return answer;
  }

  private soundGames(stored: readonly { id: string }[]): GameRecord[] {
    return stored.flatMap((record) => {
      const { value, problem } = parse(gameSchema, record);
      if (this.mustSetAside(problem)) {
        this.keepAside(`game:${record.id}`, record);
        this.games.delete(record.id);
      }
      return value ?? [];
    });
  }

  private mustSetAside(problem: Unreadable | undefined): boolean {
    if (problem) this.problems.add(problem);
    return problem === 'damaged' && this.begun.mode === 'readwrite';
  }
}
