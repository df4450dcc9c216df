// `run.mjs PATH [arguments]` bundles PATH.ts for Node and runs it. If PATH is a folder, the first argument names the file.
// Bundled, the solvers run as fast as they do in the game, and a tool can start itself again as a worker thread.
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

let [path, ...rest] = process.argv.slice(2);
if (!existsSync(`${path}.ts`)) {
  const names = readdirSync(path).map((file) => basename(file, '.ts'));
  if (!names.includes(rest[0])) {
    console.error(`Name one of: ${names.join(', ')}.`);
    process.exit(2);
  }
  path += `/${rest.shift()}`;
}

const outDir = `.scratch/${path}`;
const external = ['@playwright/test', 'opentype.js'];
await build({ mode: 'cli', logLevel: 'warn', ssr: { external }, build: { ssr: `${path}.ts`, outDir } });

const program = pathToFileURL(`${outDir}/${basename(path)}.js`);
process.argv = [process.execPath, `${outDir}/${basename(path)}.js`, ...rest];
await import(program);
