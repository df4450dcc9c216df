import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// These read the build, which `npm test` makes first.
const read = (path) => readFileSync(path, 'utf8');
const packagesIn = (notices) => [...notices.matchAll(/^(\S+) \d+\.\d+\.\d+ \(/gm)].map(([, name]) => name);

test('the site has notices for its code, font, icons and art, and none for what it lacks', () => {
  const notices = read('dist/licences.txt');
  const shipped = 'pixi.js valibot lucide-static @fontsource/barlow-semi-condensed @letele/playing-cards';
  expect(packagesIn(notices)).toEqual(expect.arrayContaining(shipped.split(' ')));
  for (const absent of ['sirv', 'vite-plugin-pwa', 'vitest']) expect(packagesIn(notices)).not.toContain(absent);
  expect(notices).toContain('Mathew Groves');
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});

test('the notices name exactly the Workbox packages that mark the service worker as theirs', () => {
  const marks = new Set([...read('dist/sw.js').matchAll(/workbox:(\w+):/g)].map(([, name]) => `workbox-${name}`));
  const named = packagesIn(read('dist/licences.txt')).filter((name) => /^workbox-/.test(name));
  expect(new Set(named)).toEqual(marks);
});

test('the command line has notices of its own', () => {
  const packages = packagesIn(read('.cli/licences.txt'));
  expect(packages).toEqual(expect.arrayContaining(['sirv', 'mrmime', 'valibot']));
  expect(packages).not.toContain('pixi.js');
});
