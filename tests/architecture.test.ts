import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  game: ['engine'],
  layout: ['engine', 'game'],
  table: ['layout', 'game', 'engine', 'pixi.js'],
  ui: ['layout', 'game', 'engine'],
  platform: ['game', 'engine'],
  cli: ['engine', 'solver', 'game'],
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
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => GUARDED.includes(target) && ![folder, ...allowed].includes(target))).toEqual(
    [],
  );
});
