import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RULE = '='.repeat(40);
const HEADING = 'Yukon Solitaire contains the work of others, under these licences.';

/**
 * Writes licences.txt for the packages in a build, and for those in `alsoShipped`.
 * Vite's `build.license` would miss workers, art and the full text of the Apache licence.
 * A worker is bundled apart from its page, and reports its packages through `collect`.
 */
export function licenceNotices(alsoShipped: readonly string[] = []): { collect: Plugin; write: Plugin } {
  const folders = new Set(alsoShipped.map(folderOf));
  const collect = (bundle: Rolldown.OutputBundle): void => {
    for (const folder of Object.values(bundle).flatMap(sourcesOf).map(packageOf)) if (folder) folders.add(folder);
  };
  return {
    collect: { name: 'collect-licences', generateBundle: (_options, bundle) => collect(bundle) },
    write: {
      name: 'write-licences',
      generateBundle(_options, bundle) {
        collect(bundle);
        // The byte order mark tells a browser the encoding, which few hosts state for a text file.
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `\uFEFF${noticesOf([...folders])}\n` });
      },
    },
  };
}

/** The files that a built file holds something of. A module that was shaken out whole does not count. */
function sourcesOf(file: Rolldown.OutputAsset | Rolldown.OutputChunk): string[] {
  if (file.type === 'asset') return file.originalFileNames.map((name) => resolve(ROOT, name));
  return Object.entries(file.modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? [id] : []));
}

function folderOf(name: string): string {
  return join(ROOT, 'node_modules', name);
}

function packageOf(source: string): string | undefined {
  // The bundler's own helpers have no file, and ids such as "\0vite/preload-helper.js".
  if (source.startsWith('\0')) return folderOf(source.startsWith('\0vite/') ? 'vite' : 'rolldown');
  return /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(source.replaceAll('\\', '/'))?.[0];
}

/** Packages with the same text share one notice. */
function noticesOf(folders: readonly string[]): string {
  const packages = folders.map(readPackage).sort((a, b) => (a.title < b.title ? -1 : 1));
  const notices = [...new Set(packages.map(({ text }) => text))].map((text) => {
    const titles = new Set(packages.filter((other) => other.text === text).map(({ title }) => title));
    return [RULE, ...titles, RULE, '', text].join('\n');
  });
  return [HEADING, ...notices].join('\n\n');
}

function readPackage(folder: string): { title: string; text: string } {
  const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json'));
  const title = `${name} ${version} (${license})`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file)
    return { title, text: `By ${author.name ?? author}, under the ${license} licence. No licence file comes with it.` };
  // Vite's file goes on to list its build tools, which are not shipped.
  const [own = ''] = read(folder, file).split('# Licenses of bundled dependencies');
  // The Apache licence must be passed on in full, and a package may only point to it.
  const isPointer = license === 'Apache-2.0' && !own.includes('TERMS AND CONDITIONS');
  const text = isPointer ? `${own}\n${read(ROOT, '.config/apache-2.0.txt')}` : own;
  return { title, text: text.trim() };
}
