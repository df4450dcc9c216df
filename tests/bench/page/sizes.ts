import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from './figures';

/** In bytes, gzipped. */
export const BUDGETS = { firstScript: 150_000, precache: 1_300_000 };

export function gzippedSize(dir, files) {
  return sum([...new Set(files)].map((file) => gzipSync(readFileSync(join(dir, file))).length));
}
