import { mergeResults, type Result } from '../../game/records/results';
import { VARIANT_IDS } from '../../variants';
import type { Database } from './database';
import { VERSION } from './formats';
import type { Transaction } from './transaction';

type BucketKey = `results:${number}`;

/** Results are spread over this many records, so that years of them are read and written in small pieces. */
export const BUCKET_KEYS = Array.from({ length: 64 }, (_, bucket) => `results:${bucket}` as const);

/** By the id alone, so that every copy of a result meets the others. Stored records depend on it: never change it. */
export function bucketKeyOf(id: string): BucketKey {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 31 + id.charCodeAt(index)) % 65_521;
  return `results:${hash % BUCKET_KEYS.length}`;
}

function isOfKnownVariant({ variant }: Result): boolean {
  return VARIANT_IDS.includes(variant);
}

/** The result of every game played, kept by id so that none can be counted twice. */
export class ResultStore {
  /** Sorting years of results takes a frame or two, so the list is kept until one of its sources changes. */
  private sorted: { readonly sources: readonly unknown[]; readonly results: readonly Result[] } | undefined;

  constructor(private readonly database: Database) {}

  /** The results read so far with `unsaved` merged in, in the order in which the games ended. */
  all(unsaved: readonly Result[]): readonly Result[] {
    const sources = [unsaved.at(-1), ...BUCKET_KEYS.map((key) => this.database.records[key])];
    if (!this.sorted?.sources.every((source, index) => source === sources[index])) {
      const stored = BUCKET_KEYS.flatMap((key) => this.bucket(key));
      this.sorted = { sources, results: mergeResults(stored, unsaved) };
    }
    return this.sorted.results;
  }

  find(id: string): Result | undefined {
    return this.bucket(bucketKeyOf(id)).find((result) => result.id === id);
  }

  async write(transaction: Transaction, results: readonly Result[]): Promise<void> {
    const arriving = new Map(BUCKET_KEYS.map((key) => [key, [] as Result[]]));
    for (const result of results) arriving.get(bucketKeyOf(result.id))?.push(result);
    for (const [key, added] of arriving) {
      if (added.length > 0) await this.update(transaction, key, (known) => mergeResults(known, added));
    }
  }

  async clear(transaction: Transaction): Promise<void> {
    await Promise.all(BUCKET_KEYS.map((key) => this.update(transaction, key, () => [])));
  }

  private bucket(key: BucketKey): Result[] {
    return this.database.records[key]?.results.filter(isOfKnownVariant) ?? [];
  }

  /** Results that a newer version wrote are carried along untouched. */
  private async update(writing: Transaction, key: BucketKey, change: (known: Result[]) => Result[]): Promise<void> {
    const held = (await writing.get(key))?.results ?? [];
    const results = [...change(held.filter(isOfKnownVariant)), ...held.filter((result) => !isOfKnownVariant(result))];
    if (JSON.stringify(results) !== JSON.stringify(held)) writing.put(key, { version: VERSION, results });
  }
}
