import { i18n, type Messages } from '@lingui/core';

type Catalogues = Record<string, () => Promise<Messages>>;

const FIRST: Catalogues = import.meta.glob<Messages>('./locales/*.po', { query: '?first', import: 'default' });
const LATER: Catalogues = import.meta.glob<Messages>('./locales/*.po', { query: '?later', import: 'default' });

async function load(catalogues: Catalogues, language: string): Promise<void> {
  i18n.load(language, (await catalogues[`./locales/${language}.po`]?.()) ?? {});
}

/** The words of the table and its controls. */
export async function loadFirstWords(language = 'en'): Promise<void> {
  await load(FIRST, language);
  i18n.activate(language);
}

/** The words of all that loads after the first frame. */
export function loadLaterWords(): Promise<void> {
  return load(LATER, i18n.locale);
}
