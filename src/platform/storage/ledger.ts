import type { Result } from '../../game/records/statistics';
import type { Database } from './database';
import { RESULTS, VERSION } from './formats';
import type { Transaction } from './transaction';

/** Results are spread over this many records, so that years of them are read and written in small pieces. */
const BUCKET_KEYS = Array.from({ length: 64 }, (_, bucket) => `results:${bucket}`);
const BUCKETS_PER_READ = 8;

/** By the id alone, so that every copy of a result meets the others. Stored records depend on it: never change it. */
export function bucketKeyOf(id: string): string {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 31 + id.charCodeAt(index)) % 65_521;
  return BUCKET_KEYS[hash % BUCKET_KEYS.length] as string;
}

function inOrderPlayed(a: Result, b: Result): number {
  return a.playedAt - b.playedAt || (a.id < b.id ? -1 : 1);
}

function isSameResult(a: Result, b: Result | undefined): boolean {
  return a.id === b?.id && a.playedAt === b.playedAt && a.win?.timeMs === b.win?.timeMs && a.verdict === b.verdict;
}

function isSameList(a: readonly Result[], b: readonly Result[]): boolean {
  return a.length === b.length && a.every((result, index) => isSameResult(result, b[index]));
}

/** Two reports of one game. The first win stands, and a proof outranks `unknown`. */
function combined(held: Result | undefined, news: Result): Result {
  if (!held) return news;
  const verdict = held.verdict === 'unknown' ? (news.verdict ?? held.verdict) : (held.verdict ?? news.verdict);
  return { ...held, playedAt: Math.min(held.playedAt, news.playedAt), win: held.win ?? news.win, verdict };
}

function merged(held: readonly Result[], news: readonly Result[]): readonly Result[] {
  if (news.length === 0) return held;
  const byId = new Map(held.map((result) => [result.id, result]));
  for (const result of news) byId.set(result.id, combined(byId.get(result.id), result));
  return [...byId.values()].sort(inOrderPlayed);
}

function byBucket(results: Iterable<Result>): Map<string, Result[]> {
  const buckets = new Map<string, Result[]>();
  for (const result of results) {
    const key = bucketKeyOf(result.id);
    if (!buckets.get(key)?.push(result)) buckets.set(key, [result]);
  }
  return buckets;
}

/** The result of every game played, kept by id so that none can be counted twice. */
export class Ledger {
  readonly unsaved = new Map<string, Result>();
  private readonly stored = new Map<string, readonly Result[]>();
  /** Buckets to be read from the database. */
  private readonly unread = new Set(BUCKET_KEYS);
  private reading = Promise.resolve();
  /** `list` is the `listed` buckets in one; the `outdated` ones have changed since. */
  private list: readonly Result[] = [];
  private readonly listed = new Map<string, readonly Result[]>();
  private readonly outdated = new Set<string>();

  constructor(private readonly database: Database) {}

  add(result: Result): void {
    this.unsaved.set(result.id, combined(this.unsaved.get(result.id), result));
    this.outdated.add(bucketKeyOf(result.id));
  }

  /** Among the results read so far. */
  find(id: string): Result | undefined {
    return this.unsaved.get(id) ?? this.stored.get(bucketKeyOf(id))?.find((result) => result.id === id);
  }

  async results(): Promise<readonly Result[]> {
    if (!this.database.isSilent) await this.read();
    this.relist();
    return this.list;
  }

  /** Reads what is unread, and with it the buckets among `keys`, which another tab has changed. */
  read(keys: readonly string[] = []): Promise<void> {
    for (const key of keys) if (BUCKET_KEYS.includes(key)) this.unread.add(key);
    this.reading = this.reading.then(() => this.readUnread());
    return this.reading;
  }

  readAgain(): Promise<void> {
    return this.read(BUCKET_KEYS);
  }

  async write(transaction: Transaction, results: readonly Result[]): Promise<void> {
    for (const [key, news] of byBucket(results)) {
      const held = (await transaction.get(key, RESULTS))?.results ?? [];
      const bucket = merged(held, news);
      if (!isSameList(held, bucket)) transaction.put(key, { version: VERSION, results: bucket });
      transaction.afterwards.push(() => {
        for (const result of news) if (this.unsaved.get(result.id) === result) this.unsaved.delete(result.id);
        this.remember(key, bucket);
      });
    }
  }

  async clear(transaction: Transaction): Promise<void> {
    await Promise.all(BUCKET_KEYS.map((key) => transaction.get(key, RESULTS)));
    for (const key of BUCKET_KEYS) {
      transaction.delete(key);
      transaction.afterwards.push(() => this.remember(key, []));
    }
  }

  private async readUnread(): Promise<void> {
    while (this.unread.size > 0) {
      const keys = [...this.unread].slice(0, BUCKETS_PER_READ);
      for (const key of keys) this.unread.delete(key);
      try {
        await this.database.read((transaction) => Promise.all(keys.map((key) => this.readBucket(transaction, key))));
      } catch {
        for (const key of keys) this.unread.add(key);
        return;
      }
      this.relist();
    }
    this.relist();
  }

  private async readBucket(transaction: Transaction, key: string): Promise<void> {
    this.remember(key, (await transaction.get(key, RESULTS))?.results ?? []);
  }

  private remember(key: string, bucket: readonly Result[]): void {
    this.stored.set(key, bucket);
    this.outdated.add(key);
  }

  private relist(): void {
    const unsaved = byBucket(this.unsaved.values());
    const leaving = new Set<Result>();
    const joining: (readonly Result[])[] = [];
    for (const key of this.outdated) {
      const before = this.listed.get(key) ?? [];
      const after = merged(this.stored.get(key) ?? [], unsaved.get(key) ?? []);
      if (isSameList(before, after)) continue;
      for (const result of before) leaving.add(result);
      joining.push(after);
      this.listed.set(key, after);
    }
    this.outdated.clear();
    if (joining.length === 0) return;
    const staying = leaving.size > 0 ? this.list.filter((result) => !leaving.has(result)) : this.list;
    // Each part is in order already, so the sort has only to merge them.
    this.list = staying.concat(...joining).sort(inOrderPlayed);
  }
}
