import { i18n, type Messages } from '@lingui/core';
import type { Language } from '../game/settings';

type Catalogues = Record<string, () => Promise<Messages>>;

const FIRST: Catalogues = import.meta.glob<Messages>('./locales/*.po', { query: '?first', import: 'default' });
const LATER: Catalogues = import.meta.glob<Messages>('./locales/*.po', { query: '?later', import: 'default' });

const followers = new Set<() => void>();
let wanted: Language | undefined;

async function load(catalogues: Catalogues, language: string): Promise<void> {
  i18n.load(language, (await catalogues[`./locales/${language}.po`]?.()) ?? {});
}

/** At start-up, only the words of the table and its controls are loaded. */
export async function speak(language: Language): Promise<void> {
  wanted = language;
  await Promise.all([load(FIRST, language), i18n.locale && load(LATER, language)]);
  if (language !== wanted || language === i18n.locale) return;
  i18n.activate(language);
  for (const follower of [...followers]) follower();
}

/** The words of all that loads after the first frame. */
export function loadLaterWords(): Promise<void> {
  return load(LATER, i18n.locale);
}

/** Gives back the way to stop. */
export function onNewLanguage(follower: () => void): () => void {
  followers.add(follower);
  return () => followers.delete(follower);
}

/** For words that stay on the page: `write` runs now, and after each change of language. */
export function inEveryLanguage(write: () => void): void {
  onNewLanguage(write);
  write();
}
