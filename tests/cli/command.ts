import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The built command: `npm test` builds it first. */
export const MAIN = join(ROOT, '.cli/main.js');

export function run(args, { input = '', main = MAIN } = {}) {
  return spawnSync(process.execPath, [main, ...args], { input, encoding: 'utf8', timeout: 100_000 });
}

/** Sends requests, as values or as written lines, through `--jsonl`. */
export function answersTo(args, requests) {
  const input = requests.map((request) => (typeof request === 'string' ? request : JSON.stringify(request))).join('\n');
  const { stdout, status } = run([...args, '--jsonl'], { input });
  const lines = stdout.trimEnd().split('\n');
  return { status, answers: lines.map((line) => JSON.parse(line)) };
}

/** Starts the command and leaves it running until the test ends. */
export function start(args, { main = MAIN, cwd = ROOT } = {}) {
  const child = spawn(process.execPath, [main, ...args], { cwd });
  child.stdout.setEncoding('utf8');
  onTestFinished(() => void child.kill());
  return child;
}

export async function nextOutput(child) {
  const [text] = await once(child.stdout, 'data');
  return text;
}

export async function startServer(args, place) {
  const announcement = await nextOutput(start(args, place));
  return { announcement, url: /http:\S+/.exec(announcement)[0] };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'yukon cli '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
