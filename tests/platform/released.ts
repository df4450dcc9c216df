import { existsSync, readFileSync } from 'node:fs';

function profile(folder) {
  const read = (name) => {
    const file = new URL(`../fixtures/saves/${folder}/${name}.json`, import.meta.url);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  };
  return {
    database: JSON.parse(read('indexeddb')),
    localStorage: JSON.parse(read('local-storage')),
    sessionStorage: JSON.parse(read('session-storage')),
    backup: read('backup'),
  };
}

// Released builds wrote these, in a browser. Players have data like this: never edit or regenerate the files.

/** By 86d5842. */
export const VERSION_1 = profile('v1');
/** By d7564c0: a game of each family, a lesson, a puzzle, a slip and its correction. */
export const CLASSICS = profile('v1-classics');
/** The same after a move that reached only the journal, and then a visit by 86d5842, which set the classics aside. */
export const SET_ASIDE = profile('v1-aside');
