import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { transformAsync } from '@babel/core';
import macro from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin, Rolldown } from 'vite';

type Messages = Record<string, string>;

const linguiConfig = getConfig({ configPath: '.config/lingui.config.js' });

/** Where a catalogue goes, once the bundler has settled which code comes before the first frame. */
const SLOT = /CATALOGUE\(["'`]([\w-]+)["'`],\s*["'`](first|later|whole)["'`]\)/g;

/**
 * Turns Lingui's macros into ids, and `de.po` into its compiled messages. `de.po?first` is only those that the first
 * script uses, and `de.po?later` the rest, so that a language stays one file for its translator.
 */
export function words(): Plugin {
  const byModule = new Map<string, Messages>();
  const byLanguage = new Map<string, Messages>();
  let isBuild = false;

  return {
    name: 'words',
    configResolved({ command }) {
      isBuild = command === 'build';
    },
    async load(id) {
      const [path = '', part = 'whole'] = id.split('?');
      if (!path.endsWith('.po')) return;
      const [language, messages] = [basename(path, '.po'), await readCatalogue(path)];
      byLanguage.set(language, messages);
      return `export default ${isBuild ? `CATALOGUE('${language}', '${part}')` : compile(messages)};`;
    },
    async transform(code, id) {
      if (!code.includes('@lingui/core/macro') || id.includes('node_modules')) return;
      const found: Messages = {};
      byModule.set(id, found);
      const plugins = [[macro, { linguiConfig, extract: true }], ...(isBuild ? [takeMessages(found)] : [])];
      return transformAsync(code, { plugins, filename: id, configFile: false, babelrc: false, sourceMaps: !isBuild });
    },
    renderChunk(code, _chunk, _options, { chunks }) {
      return code.replace(SLOT, (_slot, language, part) => {
        const messagesOf = (modules: string[]): Messages => Object.assign({}, ...modules.map((id) => byModule.get(id)));
        const [used, first] = [messagesOf([...byModule.keys()]), messagesOf(firstModules(chunks))];
        // The games' names are marked by a comment, not by a macro, so no module reports them.
        const isLater = (id: string): boolean => id in used && !(id in first);
        const all = Object.entries({ ...used, ...byLanguage.get(language) });
        return compile(
          Object.fromEntries(all.filter(([id]) => part === 'whole' || isLater(id) === (part === 'later'))),
        );
      });
    },
  };
}

async function readCatalogue(filename: string): Promise<Messages> {
  const entries = await formatter().parse(await readFile(filename, 'utf8'), {
    locale: null,
    sourceLocale: 'en',
    filename,
  });
  const translated = Object.entries(entries).filter(([, { translation, obsolete }]) => translation && !obsolete);
  return Object.fromEntries(translated.map(([id, { translation }]) => [id, translation]));
}

function compile(messages: Messages): string {
  return JSON.stringify(Object.fromEntries(Object.entries(messages).map(([id, text]) => [id, compileMessage(text)])));
}

function firstModules(chunks: Record<string, Rolldown.RenderedChunk>): string[] {
  const first = new Set(Object.values(chunks).filter(({ isEntry }) => isEntry));
  for (const { imports } of first) for (const name of imports) if (chunks[name]) first.add(chunks[name]);
  return [...first].flatMap(({ moduleIds }) => moduleIds);
}

/** A Babel plugin that moves the English out of the macros' output, into `found`. */
function takeMessages(found: Messages) {
  return {
    visitor: {
      ObjectExpression({ node }) {
        if (!node.leadingComments?.some(({ value }) => value.includes('i18n'))) return;
        const fieldOf = (name: string): string => node.properties.find(({ key }) => key.name === name)?.value.value;
        found[fieldOf('id')] = fieldOf('message');
        node.properties = node.properties.filter(({ key }) => key.name === 'id' || key.name === 'values');
      },
    },
  };
}
