import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Language } from '../../game/settings';
import { onNewLanguage } from '../../words/catalogue';
import { el } from '../dom';
import type { Needs } from '../parts';
import { backupControls } from './backup-controls';
import { aside, openDialog, section } from './dialog';
import { type ChoiceLabels, SettingControls } from './setting-controls';

/** Each in its own words, so that anyone can find theirs. */
const OWN_NAMES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  pl: 'Polski',
  'pt-BR': 'Português (Brasil)',
};

const choiceLabels = (): ChoiceLabels => ({
  autoMove: { safe: t`On (safe moves)`, low: t`On (low cards too)`, off: t`Off` },
  tapMode: { send: t`Send it to its best place`, select: t`Pick it up, then tap its place` },
  deals: { any: t`Any deal`, winnable: t`Winnable`, easy: t`Easy`, medium: t`Medium`, hard: t`Hard` },
  language: { browser: t`Follow the browser`, ...OWN_NAMES },
  theme: { system: t`Follow the system`, light: t`Light`, dark: t`Dark` },
  table: { forest: t`Forest`, lake: t`Lake`, wine: t`Wine`, slate: t`Slate`, wood: t`Wood` },
  back: { aurora: t`Aurora`, ember: t`Ember`, spruce: t`Spruce`, midnight: t`Midnight` },
  face: { classic: t`Classic`, large: t`Large print` },
});

export function openSettings(needs: Needs<'store' | 'saves' | 'device' | 'messages'>): void {
  const { store } = needs;
  const version = APP_VERSION;
  const controls = new SettingControls(store, choiceLabels());
  const dialog = openDialog({
    title: t`Settings`,
    className: 'settings',
    body: [
      section(
        t`Look`,
        controls.choiceWithSwatches('face', t`Card face`),
        controls.choiceWithSwatches('back', t`Card back`),
        controls.choiceWithSwatches('table', t`Table`),
        controls.toggle('fourColour', t`Four-colour deck`),
        controls.choice('theme', t`Theme`),
        controls.choice('language', t`Language`),
      ),
      section(
        t({ message: 'Play', context: 'heading of the settings for how the game is played' }),
        controls.choice(
          'autoMove',
          t`Auto-move to foundations`,
          t`Safe moves never cost a game. Low cards can, rarely.`,
        ),
        controls.choice('deals', t`Deals`, t`Graded deals are proved winnable too. Proofs look at the hidden cards.`),
        controls.toggle(
          'winIndicator',
          t`Winnable indicator`,
          t`Checks after each turn, by looking at the hidden cards.`,
        ),
      ),
      section(
        t`Comfort`,
        controls.choice('tapMode', t`Tap a card to`),
        controls.toggle('leftHanded', t`Left-handed layout`),
        controls.toggle('reach', t`One-handed layout`, t`Brings the cards down to the thumb on an upright phone.`),
        controls.toggle('markMovable', t`Mark cards that can move`),
        controls.toggle('showClock', t`Show the clock`),
        controls.toggle('cardFinder', t`Card finder`, t`Hold a card to see where it fits.`),
        controls.toggle('letterKeys', t`Letter keys`, t`Single letters, digits and ?.`),
      ),
      section(t`Backup`, ...backupControls(needs)),
      aside(
        t`Yukon Solitaire, version ${version}. Court cards by Adrian Kennard.`,
        ' ',
        i18n.locale !== 'en' && t`This translation is model-made, and has not yet been checked by native speakers.`,
        ' ',
        el('a', { href: 'licences.txt', target: '_blank' }, t`Licences`),
      ),
    ],
  });
  const stop = onNewLanguage(() => {
    needs.messages.clear();
    openSettings(needs);
    document.getElementById('setting-language')?.focus();
  });
  dialog.addEventListener('close', () => {
    controls.release();
    stop();
  });
}
