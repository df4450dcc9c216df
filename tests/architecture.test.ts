import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { VARIANTS } from '../src/variants';

const MAY_IMPORT = {
  util: [],
  engine: [],
  variants: ['engine'],
  links: ['variants', 'engine'],
  solver: ['variants', 'engine', 'util'],
  game: ['variants', 'engine'],
  boards: ['links', 'variants', 'engine'],
  words: ['boards', 'game', 'variants', 'engine'],
  layout: ['engine', 'game'],
  art: ['game', 'engine'],
  input: ['layout'],
  table: ['art', 'input', 'layout', 'game', 'engine', 'util', 'pixi.js'],
  ui: ['boards', 'words', 'variants', 'art', 'input', 'layout', 'game', 'engine', 'util'],
  platform: ['links', 'variants', 'game', 'engine', 'util'],
  tools: ['cli', 'words', 'links', 'variants', 'engine', 'solver', 'game', 'util'],
  cli: ['boards', 'words', 'links', 'variants', 'engine', 'solver', 'game'],
};
const GUARDED = [...Object.keys(MAY_IMPORT), 'main.ts', 'pixi.js'];

const SOURCES = new Map(
  readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(`src/${name}`, 'utf8')]),
);

/** Types and lazy imports too. A source file is named by its path under `src/`, and a package as it is written. */
function importsOf(file) {
  return [...SOURCES.get(file).matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, written]) => {
    if (!written.startsWith('.')) return written;
    const path = posix.join(posix.dirname(file), written);
    return [`${path}.ts`, posix.join(path, 'index.ts')].find((name) => SOURCES.has(name)) ?? path;
  });
}

const IMPORTS = new Map([...SOURCES.keys()].map((file) => [file, importsOf(file)]));
const LINKS = [...IMPORTS].flatMap(([file, targets]) => targets.map((target) => ({ file, target })));
const topOf = (path) => path.split('/')[0];

test('every folder has a rule', () => {
  expect(new Set([...SOURCES.keys()].map(topOf))).toEqual(new Set([...Object.keys(MAY_IMPORT), 'main.ts']));
});

test.each(Object.entries(MAY_IMPORT))('%s imports only %j', (folder, allowed) => {
  const targets = LINKS.filter(({ file }) => topOf(file) === folder);
  const isBarred = ({ target }) => GUARDED.includes(topOf(target)) && ![folder, ...allowed].includes(topOf(target));
  if (allowed.length > 0) expect(targets.length).toBeGreaterThan(0);
  expect(targets.filter(isBarred)).toEqual([]);
});

test('only variants/, the solvers’ table and a game’s own solver folder name a game, or import its folders', () => {
  const families = [...new Set(VARIANTS.map(({ family }) => family))].join('|');
  const ownFolder = new RegExp(`^(variants|solver)/(${families})/`);
  const id = new RegExp(`'(${VARIANTS.map((variant) => variant.id).join('|')})'`);
  const others = [...SOURCES.keys()].filter(
    (file) => !['variants', 'tools'].includes(topOf(file)) && !ownFolder.test(file) && file !== 'solver/load.ts',
  );
  const knowsGame = (file) => id.test(SOURCES.get(file)) || IMPORTS.get(file).some((path) => ownFolder.test(path));
  expect(others.filter(knowsGame)).toEqual([]);
});
