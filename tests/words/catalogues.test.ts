import { readFileSync } from 'node:fs';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import opentype from 'opentype.js';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/game/settings';
import { parseEntry } from '../../src/links/link';
import { variantParser } from '../../src/links/variant-names';
import { languageAmong } from '../../src/ui/language';
import { VARIANTS, variantOf } from '../../src/variants';

const config = getConfig({ configPath: '.config/lingui.config.js' });
const [catalogue] = await getCatalogs(config);
const byLanguage = await catalogue.readAll();
const textsOf = (language) => Object.entries(byLanguage[language]).map(([id, { translation }]) => [id, translation]);

/** Every `[name, kind, cases]` of a compiled message, however deep. */
function placeholdersIn(tokens) {
  return [tokens]
    .flat()
    .filter(Array.isArray)
    .flatMap((token) => [token, ...Object.values(token[2] ?? {}).flatMap((text) => placeholdersIn(text ?? []))]);
}

function problemsOf(english, text, language) {
  if (!text) return ['it is missing'];
  const [theirs, ours] = [text, english].map((message) => placeholdersIn(compileMessageOrThrow(message)));
  const names = (tokens) => new Set(tokens.map(([name]) => name));
  // A count that only chooses an English verb may be of no use in another language.
  const isShown = ([, kind, cases]) => kind !== 'plural' || JSON.stringify(cases).includes('#');
  const forms = new Set([1, 2, 5, 22].map((count) => new Intl.PluralRules(language).select(count)));
  const casesOf = (tokens, wanted) =>
    tokens.filter(([name, kind]) => name === wanted && kind === 'select').flatMap(([, , cases]) => Object.keys(cases));
  return [
    ...[...names(theirs)].filter((name) => !names(ours).has(name)).map((name) => `{${name}} is not given`),
    ...[...names(ours.filter(isShown))]
      .filter((name) => !names(theirs).has(name))
      .map((name) => `{${name}} is left out`),
    ...[...names(ours)].flatMap((name) =>
      casesOf(ours, name)
        .filter((key) => !casesOf(theirs, name).includes(key))
        .map((key) => `{${name}} lacks ${key}`),
    ),
    ...theirs
      .filter(([, kind]) => kind === 'plural')
      .flatMap(([name, , cases]) =>
        [...forms, 'other'].filter((form) => !(form in cases)).map((form) => `{${name}} lacks ${form}`),
      ),
  ];
}

test('the English catalogue holds what the source says: run `npm run words`', async () => {
  expect(Object.keys(byLanguage.en).sort()).toEqual(Object.keys(await catalogue.collect()).sort());
  // Ordinary PO tools refuse a file in which two entries have one text and one context.
  const entries = Object.entries(byLanguage.en).map(([id, { message = id, context }]) => `${context} ${message}`);
  expect(new Set(entries).size).toBe(entries.length);
  expect(config.locales).toEqual(LANGUAGES);
});

test('a missing message, a wrong placeholder and a missing plural are noticed', () => {
  const english = '{card} has {count, plural, one {# move} other {# moves}}';
  expect(problemsOf(english, '', 'de')).toEqual(['it is missing']);
  expect(problemsOf(english, english.replace('card', 'karte'), 'de')).toEqual([
    '{karte} is not given',
    '{card} is left out',
  ]);
  expect(problemsOf(english, english, 'pl')).toEqual(['{count} lacks few', '{count} lacks many']);
});

test.each(LANGUAGES.slice(1))('%s has every message, with the right placeholders and plurals', (language) => {
  const problems = textsOf('en').flatMap(([id, english]) =>
    problemsOf(english, byLanguage[language][id]?.translation, language).map((problem) => `${english}: ${problem}`),
  );
  expect(problems).toEqual([]);
});

test('the bundled fonts have every letter of every language', () => {
  const fonts = ['latin', 'latin-ext'].map((subset) => {
    const file = readFileSync(
      `node_modules/@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-${subset}-400-normal.woff`,
    );
    return opentype.parse(new Uint8Array(file).buffer);
  });
  const letters = new Set(LANGUAGES.flatMap(textsOf).flatMap(([, text]) => text.match(/\p{L}/gu) ?? []));
  expect([...letters].filter((letter) => !fonts.some((font) => font.charToGlyphIndex(letter) > 0))).toEqual([]);
});

test.each(LANGUAGES)('every game is found by its name in %s', (language) => {
  const nameOf = (id) => byLanguage[language][variantOf(id).name].translation;
  const parse = variantParser((id) => [nameOf(id)]);
  const found = VARIANTS.map(({ id }) => parseEntry(`${nameOf(id)} #7`, 'canfield', parse).value?.deal.variant);
  expect(found).toEqual(VARIANTS.map(({ id }) => id));
});

test.each([
  [[null, 'browser', 'de-AT', 'en'], 'de'],
  [[null, 'browser', 'pt-PT'], 'pt-BR'],
  [['PT_br', 'pl', 'de'], 'pt-BR'],
  [['klingon', 'pl', 'de'], 'pl'],
  [[null, 'browser', 'nl', 'fr-CA'], 'fr'],
  [[null, 'browser', 'ja'], 'en'],
])('%j is spoken to in %s', (tags, language) => expect(languageAmong(tags)).toBe(language));
