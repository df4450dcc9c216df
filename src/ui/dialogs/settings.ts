import { el } from '../dom';
import type { Needs } from '../needs';
import { backupControls } from './backup-controls';
import { aside, openDialog, section } from './dialog';
import { type ChoiceLabels, SettingControls } from './setting-controls';

const CHOICE_LABELS: ChoiceLabels = {
  autoMove: { safe: 'On (safe moves)', low: 'On (low cards too)', off: 'Off' },
  tapMode: { send: 'Send it to its best place', select: 'Pick it up, then tap its place' },
  deals: { any: 'Any deal', winnable: 'Winnable', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  theme: { system: 'Follow the system', light: 'Light', dark: 'Dark' },
  table: { forest: 'Forest', lake: 'Lake', wine: 'Wine', slate: 'Slate' },
  back: { aurora: 'Aurora', ember: 'Ember', spruce: 'Spruce', midnight: 'Midnight' },
  face: { classic: 'Classic', large: 'Large print' },
};

export function openSettings(needs: Needs<'store' | 'saves' | 'device' | 'messages'>): void {
  const { store } = needs;
  const controls = new SettingControls(store, CHOICE_LABELS);
  const dialog = openDialog({
    title: 'Settings',
    className: 'settings',
    body: [
      section(
        'Look',
        controls.choiceWithSwatches('face', 'Card face'),
        controls.choiceWithSwatches('back', 'Card back'),
        controls.choiceWithSwatches('table', 'Table'),
        controls.toggle('fourColour', 'Four-colour deck'),
        controls.choice('theme', 'Theme'),
      ),
      section(
        'Play',
        controls.choice('autoMove', 'Auto-move to foundations', 'Safe moves never cost a game. Low cards can, rarely.'),
        controls.choice('deals', 'Deals', 'Graded deals are proved winnable too. Proofs look at the hidden cards.'),
        controls.toggle(
          'winIndicator',
          'Winnable indicator',
          'Checks after each turn, by looking at the hidden cards.',
        ),
      ),
      section(
        'Comfort',
        controls.choice('tapMode', 'Tap a card to'),
        controls.toggle('leftHanded', 'Left-handed layout'),
        controls.toggle('reach', 'One-handed layout', 'Brings the cards down to the thumb on an upright phone.'),
        controls.toggle('markMovable', 'Mark cards that can move'),
        controls.toggle('showClock', 'Show the clock'),
        controls.toggle('cardFinder', 'Card finder', 'Hold a card to see where it fits.'),
        controls.toggle('letterKeys', 'Letter keys', 'Single letters, digits and ?.'),
      ),
      section('Backup', ...backupControls(needs)),
      aside(
        `Yukon Solitaire, version ${APP_VERSION}. Court cards by Adrian Kennard. `,
        el('a', { href: 'licences.txt', target: '_blank' }, 'Licences'),
      ),
    ],
  });
  dialog.addEventListener('close', controls.release);
}
