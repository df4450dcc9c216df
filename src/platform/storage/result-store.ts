import { mergeResults, type Result } from '../../game/records/results';
import { VARIANT_IDS } from '../../variants';
import { type Records, VERSION } from './formats';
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

/** Results that a newer version wrote are carried along untouched. */
async function update(writing: Transaction, key: BucketKey, change: (known: Result[]) => Result[]): Promise<void> {
  const held = (await writing.get(key))?.results ?? [];
  const results = [...change(held.filter(isOfKnownVariant)), ...held.filter((result) => !isOfKnownVariant(result))];
  if (JSON.stringify(results) !== JSON.stringify(held)) writing.put(key, { version: VERSION, results });
}

export async function writeResults(writing: Transaction, results: readonly Result[]): Promise<void> {
  const arriving = new Map(BUCKET_KEYS.map((key) => [key, [] as Result[]]));
  for (const result of results) arriving.get(bucketKeyOf(result.id))?.push(result);
  for (const [key, added] of arriving) {
    if (added.length > 0) await update(writing, key, (known) => mergeResults(known, added));
  }
}

export async function clearResults(writing: Transaction): Promise<void> {
  await Promise.all(BUCKET_KEYS.map((key) => update(writing, key, () => [])));
}

/** The results that have been read from the database. */
export class ResultStore {
  /** Sorting years of results takes a frame or two, so the list is kept until one of its sources changes. */
  private sorted: { readonly sources: readonly unknown[]; readonly results: readonly Result[] } | undefined;

  constructor(private readonly records: Partial<Records>) {}

  /** With `unsaved` merged in, in the order in which the games ended. */
  all(unsaved: readonly Result[]): readonly Result[] {
    const sources = [unsaved.at(-1), ...BUCKET_KEYS.map((key) => this.records[key])];
    if (!this.sorted?.sources.every((source, index) => source === sources[index])) {
      const stored = BUCKET_KEYS.flatMap((key) => this.records[key]?.results.filter(isOfKnownVariant) ?? []);
      this.sorted = { sources, results: mergeResults(stored, unsaved) };
    }
    return this.sorted.results;
  }

  find(id: string, unsaved: readonly Result[]): Result | undefined {
    const reports = [...(this.records[bucketKeyOf(id)]?.results ?? []), ...unsaved];
    return mergeResults(
      reports.filter((result) => result.id === id),
      [],
    )[0];
  }
}
