import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Version 1.0. */
const RELEASE = '86d5842';
const root = fileURLToPath(new URL('../../..', import.meta.url));

/** False in a copy of the project without its git history. */
export function hasRelease() {
  return spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: root }).status === 0;
}

/** Builds the released site in a temporary folder. */
export function buildRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-release-'));
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE], { cwd: root });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('npx', ['vite', 'build', '-l', 'error'], { cwd: folder });
  return { dir: join(folder, 'dist'), remove: () => rmSync(folder, { recursive: true, force: true }) };
}
