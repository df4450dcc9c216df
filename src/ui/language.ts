import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { LANGUAGES, type Language } from '../game/settings';
import type { Store } from '../game/store';
import { inEveryLanguage, speak } from '../words/catalogue';

/** The first of these tags that the game speaks. A regional form, such as `de-AT` or `pt_PT`, takes its language. */
export function languageAmong(tags: readonly (string | null)[]): Language {
  const baseOf = (tag: string): string | undefined => tag.trim().toLowerCase().split(/[-_]/)[0];
  const spoken = tags.map((tag) => tag && LANGUAGES.find((language) => baseOf(language) === baseOf(tag)));
  return spoken.find(Boolean) || 'en';
}

/** `?lang=` holds for a visit, until the setting is changed. Resolves once the first words are there. */
export async function followLanguage(store: Store, asked: string | null): Promise<void> {
  const chosen = (first: string | null): Language =>
    languageAmong([first, store.state.settings.language, ...navigator.languages]);
  // A language that cannot be fetched must not keep the game from starting.
  await speak(chosen(asked)).catch(() => speak('en'));
  store.subscribe(({ event }) => {
    if (event.type === 'settings' && event.changes.language) void speak(chosen(null));
  });
  inEveryLanguage(() => {
    document.documentElement.lang = i18n.locale;
    document.title = t`Yukon Solitaire`;
    document.querySelector('h1')?.replaceChildren(document.title);
  });
}
