import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT, run, scratchFolder, startServer } from './command';

const SITE = { 'index.html': '<h1>Yukon</h1>', 'sw.js': '// worker', 'assets/main-1a2b.js': '// game' };

/** A copy of the command with a tiny site beside it. */
function install(site = SITE) {
  const folder = scratchFolder();
  cpSync(join(ROOT, '.cli'), join(folder, '.cli'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  for (const [name, content] of Object.entries(site)) {
    mkdirSync(dirname(join(folder, 'dist', name)), { recursive: true });
    writeFileSync(join(folder, 'dist', name), content);
  }
  return { main: join(folder, '.cli/main.js') };
}

test('serves the site beside it on 127.0.0.1, deal links included', async () => {
  const { url, announcement } = await startServer(['--port', '0'], install());
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(announcement).not.toContain('HTTPS');
  expect(await (await fetch(`${url}?seed=123&variant=russian`)).text()).toBe(SITE['index.html']);
});

test('serves a link of 5,000 two-deck moves with every separator encoded', async () => {
  const { url } = await startServer(['--port', '0'], install());
  expect((await fetch(`${url}?seed=1&variant=spider&moves=${'10C10%2D10%2C%20'.repeat(5000)}`)).status).toBe(200);
});

test('lets browsers keep hashed files for good, and makes them check the rest', async () => {
  const { url } = await startServer(['serve', '--port', '0'], install());
  const header = async (path, name) => (await fetch(url + path)).headers.get(name);
  expect(await header('assets/main-1a2b.js', 'cache-control')).toContain('immutable');
  expect(await header('', 'cache-control')).toBe('no-cache');
  expect(await header('sw.js', 'cache-control')).toBe('no-cache');
  const again = await fetch(`${url}sw.js`, { headers: { 'if-none-match': await header('sw.js', 'etag') } });
  expect(again.status).toBe(304);
});

test('answers odd requests and stays up', async () => {
  const { url } = await startServer(['--port', '0'], install());
  for (const path of ['assets/gone.js', 'package.json', '%', '%00']) expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(await (await fetch(url, { headers: { range: 'bytes=9-2' } })).text()).toBe(SITE['index.html']);
});

test('moves on from a busy default port, but not from one that was asked for', async () => {
  const place = install();
  const first = await startServer([], place);
  const second = await startServer([], place);
  expect(second.url).not.toBe(first.url);
  expect(second.announcement).toContain('is in use');
  expect((await fetch(second.url)).status).toBe(200);

  const { port } = new URL(first.url);
  expect(run(['--port', port], place)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${port} is in use`),
  });
});

test('on every network, gives a URL that works and says that installing needs HTTPS', async () => {
  const { url, announcement } = await startServer(['--port', '0', '--host', '0.0.0.0'], install());
  expect(announcement).not.toContain('//0.0.0.0');
  expect(announcement).toContain('HTTPS');
  expect((await fetch(url)).status).toBe(200);
});

test('says how to build the game when there is none', () => {
  expect(run([], install({}))).toMatchObject({ status: 2, stderr: expect.stringContaining('npm run build') });
});

test('packed and installed elsewhere, it serves the whole game and runs a survey', async () => {
  const [source, home] = [scratchFolder(), scratchFolder()];
  for (const name of manifest.files) cpSync(join(ROOT, name), join(source, name), { recursive: true });
  // Without `prepare`, which npm 10 runs despite --ignore-scripts; and with nothing to download, as all is bundled.
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {}, dependencies: {} }));
  writeFileSync(join(home, 'package.json'), '{}');
  const tarball = execSync('npm pack --silent', { cwd: source, encoding: 'utf8' }).trim();
  execSync(`npm install --offline --no-audit "${join(source, tarball)}"`, { cwd: home });

  const main = realpathSync(join(home, 'node_modules', manifest.name, manifest.bin['yukon-solitaire']));
  const { url } = await startServer(['--port', '0'], { main, cwd: home });
  const precached = [...(await (await fetch(`${url}sw.js`)).text()).matchAll(/"?url"?: ?"([^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect(precached).toContain('index.html');
  for (const path of precached) {
    const served = Buffer.from(await (await fetch(url + path)).arrayBuffer());
    expect(served.equals(readFileSync(join(ROOT, 'dist', path))), path).toBe(true);
  }
  const survey = execSync('npx --offline yukon-solitaire survey --from 1 --to 1 --json', {
    cwd: home,
    encoding: 'utf8',
  });
  expect(JSON.parse(survey)).toMatchObject({ winnable: 1 });
});
