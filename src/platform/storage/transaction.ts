import { promisifyRequest } from 'idb-keyval';
import { newGameId } from '../../game/game';
import type { Fault, Format } from './formats';

export interface Unreadable {
  readonly key: string;
  readonly format: Format<unknown>;
  readonly fault: Fault;
}

/** Where a record that cannot be read is moved to. Nothing else is ever written there. */
export function asideKey(key: string): string {
  return `aside:${newGameId()}:${key}`;
}

/** Reads and writes that take effect together or not at all. Whatever is read is validated. */
export class Transaction {
  readonly changedKeys: string[] = [];
  readonly unreadable: Unreadable[] = [];
  /** Run once the transaction has committed, to bring copies in memory up to date. */
  readonly afterwards: (() => void)[] = [];

  constructor(
    private readonly store: IDBObjectStore,
    private readonly onAnswer: () => void,
  ) {}

  async get<T>(key: string, format: Format<T>): Promise<T | undefined> {
    return this.validate(key, await this.ask(this.store.get(key)), format);
  }

  async getAll<T>(prefix: string, format: Format<T>): Promise<T[]> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      this.ask(this.store.getAllKeys(range)),
      this.ask(this.store.getAll(range)),
    ]);
    return keys.flatMap((key, index) => this.validate(String(key), values[index], format) ?? []);
  }

  /** Read the key first, so that a record that cannot be read is set aside and not overwritten. */
  put(key: string, value: unknown): void {
    this.store.put(value, key);
    this.changedKeys.push(key);
  }

  delete(key: string): void {
    this.store.delete(key);
    this.changedKeys.push(key);
  }

  private async ask<T>(request: IDBRequest<T>): Promise<T> {
    const answer = await promisifyRequest(request);
    this.onAnswer();
    return answer;
  }

  private validate<T>(key: string, stored: unknown, format: Format<T>): T | undefined {
    if (stored === undefined) return undefined;
    const { value, fault } = format(stored);
    if (!fault) return value;

    this.unreadable.push({ key, format, fault });
    if (this.store.transaction.mode === 'readwrite') {
      this.store.add(stored, asideKey(key));
      if (value === undefined) this.delete(key);
      else this.put(key, value);
    }
    return value;
  }
}
