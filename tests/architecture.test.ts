import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

const MAY_IMPORT = {
  util: [],
  engine: [],
  variants: ['engine'],
  links: ['variants', 'engine'],
  solver: ['variants', 'engine', 'util'],
  game: ['variants', 'engine'],
  layout: ['engine', 'game'],
  art: ['game', 'engine'],
  input: ['layout'],
  table: ['art', 'input', 'layout', 'game', 'engine', 'util', 'pixi.js'],
  ui: ['variants', 'art', 'input', 'layout', 'game', 'engine', 'util'],
  platform: ['links', 'variants', 'game', 'engine', 'util'],
  cli: ['links', 'variants', 'engine', 'solver', 'game'],
};
const GUARDED = [...Object.keys(MAY_IMPORT), 'main', 'pixi.js'];

function importsOf(folder) {
  const files = readdirSync(join('src', folder), { recursive: true }).filter((name) => name.endsWith('.ts'));
  return files.flatMap((name) => {
    const file = join('src', folder, name);
    return [...readFileSync(file, 'utf8').matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, path]) => ({
      file,
      target: path.startsWith('.') ? relative('src', join(dirname(file), path)).split(sep)[0] : path.split('/')[0],
    }));
  });
}

test.each(Object.entries(MAY_IMPORT))('%s imports only %j', (folder, allowed) => {
  const imports = importsOf(folder);
  if (allowed.length > 0) expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => GUARDED.includes(target) && ![folder, ...allowed].includes(target))).toEqual(
    [],
  );
});
