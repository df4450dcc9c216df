import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../src/game/settings';
import { BUDGETS, gzippedSize } from './bench/page/sizes';

// These read the build, which `npm test` makes first.
const namedIn = (file, pattern) => [...readFileSync(`dist/${file}`, 'utf8').matchAll(pattern)].map(([, name]) => name);

test('the script that the page names, with any language’s first words, is within its budget', () => {
  const scripts = namedIn('index.html', /"([^"]+\.js)"/g);
  expect(scripts).not.toEqual([]);
  // The first catalogue of each language is the smaller of its two.
  const catalogues = LANGUAGES.map((language) => {
    const parts = readdirSync('dist/assets').filter((name) => name.startsWith(`${language}-`));
    expect(parts).toHaveLength(2);
    return Math.min(...parts.map((name) => gzippedSize('dist', [`assets/${name}`])));
  });
  expect(gzippedSize('dist', scripts) + Math.max(...catalogues)).toBeLessThanOrEqual(BUDGETS.firstScript);
});

test('the precache holds every asset, and is within its budget', () => {
  const precached = namedIn('sw.js', /"url":"([^"]+)"/g);
  expect(precached).toEqual(expect.arrayContaining(readdirSync('dist/assets').map((name) => `assets/${name}`)));
  expect(gzippedSize('dist', [...precached, 'sw.js'])).toBeLessThanOrEqual(BUDGETS.precache);
});

test('the parts of Pixi that the game never loads are not shipped', () => {
  expect(readdirSync('dist/assets').filter((name) => /^(browserAll|webworkerAll|init)-/.test(name))).toEqual([]);
});

test('the styles keep the prefix that stops iOS from enlarging text', () => {
  const styles = readdirSync('dist/assets').filter((name) => name.endsWith('.css'));
  expect(styles.map((name) => readFileSync(`dist/assets/${name}`, 'utf8')).join()).toContain(
    '-webkit-text-size-adjust',
  );
});
