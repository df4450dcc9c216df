import { promisifyRequest } from 'idb-keyval';
import { newGameId } from '../../game/game';
import type { Unreadable } from '../../game/ports/saves';
import { type GameRecord, type Key, parseRecord, type Records } from './formats';

export const ASIDE = 'aside:';

/** Where a record that cannot be read is moved to. */
export function asideKey(key: string): string {
  return `${ASIDE}${newGameId()}:${key}`;
}

/** Reads and writes that take effect together or not at all. Whatever is read is validated. */
export class Transaction {
  /** What is now known to be under each key that was read or written. */
  readonly seen = new Map<string, unknown>();
  readonly changedKeys: string[] = [];
  readonly unreadable = new Map<string, Unreadable>();
  private readonly stored = new Map<string, unknown>();

  constructor(
    private readonly store: IDBObjectStore,
    private readonly known: Partial<Records>,
    private readonly onAnswer: () => void,
  ) {}

  async get<K extends Key>(key: K): Promise<Records[K] | undefined> {
    return this.validate(key, await this.ask(this.store.get(key)));
  }

  async games(idPrefix = ''): Promise<GameRecord[]> {
    const prefix = `game:${idPrefix}`;
    const entries = await this.entries(prefix);
    // Any that are not among them have been deleted.
    for (const key in this.known) if (key.startsWith(prefix)) this.seen.set(key, undefined);
    return entries.flatMap(([key, stored]) => this.validate(key as `game:${string}`, stored) ?? []);
  }

  /** As they are stored, without validation. */
  async entries(prefix: string): Promise<[string, unknown][]> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      this.ask(this.store.getAllKeys(range)),
      this.ask(this.store.getAll(range)),
    ]);
    return keys.map((key, index) => [String(key), values[index]]);
  }

  /** Without a value, deletes. Read the key first: a record that cannot be read is then set aside, not overwritten. */
  put(key: string, value?: unknown): void {
    if (this.unreadable.has(key)) this.keepAside(key);
    if (value === undefined) this.store.delete(key);
    else this.store.put(value, key);
    this.seen.set(key, value);
    this.changedKeys.push(key);
  }

  /** Copies a record that has been read, as it was stored, to an `aside:` key. */
  keepAside(key: string): void {
    if (this.stored.has(key)) this.store.add(this.stored.get(key), asideKey(key));
    this.stored.delete(key);
  }

  private async ask<T>(request: IDBRequest<T>): Promise<T> {
    const answer = await promisifyRequest(request);
    this.onAnswer();
    return answer;
  }

  private validate<K extends Key>(key: K, stored: unknown): Records[K] | undefined {
    const { value, problem } = stored === undefined ? {} : parseRecord(key, stored);
    this.stored.set(key, stored);
    this.seen.set(key, value);
    if (problem) this.unreadable.set(key, problem);
    if (problem === 'damaged' && this.store.transaction.mode === 'readwrite') this.put(key, value);
    return value as Records[K] | undefined;
  }
}
