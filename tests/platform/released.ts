import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(new URL(`../fixtures/saves/v1/${name}.json`, import.meta.url), 'utf8');

/** What release 1.0 stored. Players have data like this: never edit or regenerate these files. */
export const VERSION_1 = {
  database: JSON.parse(read('indexeddb')),
  localStorage: JSON.parse(read('local-storage')),
  sessionStorage: JSON.parse(read('session-storage')),
  backup: read('backup'),
};
