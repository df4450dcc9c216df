import type { Device } from '../../game/ports/device';
import type { Saves } from '../../game/ports/saves';
import { CHOICES, type Settings } from '../../game/settings';
import type { Store } from '../../game/store';
import { el } from '../dom';
import type { Messages } from '../messages';
import { backupControls } from './backup';
import { aside, openDialog, section } from './dialog';

interface Needs {
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
  readonly messages: Messages;
}

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];
type Choice = Exclude<keyof Settings, Switch>;

const CHOICE_LABELS: { [Name in Choice]: Record<Settings[Name], string> } = {
  autoMove: { safe: 'On (safe moves)', low: 'On (low cards too)', off: 'Off' },
  tapMode: { send: 'Send it to its best place', select: 'Pick it up, then tap its place' },
  deals: { any: 'Any deal', winnable: 'Winnable', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  theme: { system: 'Follow the system', light: 'Light', dark: 'Dark' },
  table: { forest: 'Forest', lake: 'Lake', wine: 'Wine', slate: 'Slate' },
  back: { aurora: 'Aurora', ember: 'Ember', spruce: 'Spruce', midnight: 'Midnight' },
};

export function openSettings(needs: Needs): void {
  const { store } = needs;
  openDialog({
    title: 'Settings',
    body: [
      section(
        'Play',
        choice(store, 'tapMode', 'Tap a card to'),
        choice(store, 'autoMove', 'Auto-move to foundations', 'Safe moves never cost a game. Low cards can, rarely.'),
        choice(store, 'deals', 'Deals', 'Graded deals are proved winnable too. Proofs look at the hidden cards.'),
        toggle(store, 'winIndicator', 'Winnable indicator', 'Checks after each turn, by looking at the hidden cards.'),
        toggle(store, 'cardFinder', 'Card finder', 'Hold a card to see where it fits.'),
        toggle(store, 'letterKeys', 'Letter keys', 'Single letters, digits and ?.'),
      ),
      section(
        'Look',
        choice(store, 'theme', 'Theme'),
        el('div', { class: 'row' }, choice(store, 'table', 'Table'), choice(store, 'back', 'Card back')),
        toggle(store, 'fourColour', 'Four-colour deck'),
        toggle(store, 'leftHanded', 'Left-handed layout'),
      ),
      section('Backup', ...backupControls(needs)),
      aside(
        `Yukon Solitaire, version ${APP_VERSION}. Court cards by Adrian Kennard. `,
        el('a', { href: 'licences.txt', target: '_blank' }, 'Licences'),
      ),
    ],
  });
}

function choice(store: Store, name: Choice, label: string, note?: string): HTMLElement {
  const labels: Record<string, string> = CHOICE_LABELS[name];
  const options = CHOICES[name].map((value) =>
    el('option', { value, selected: value === store.state.settings[name] }, labels[value]),
  );
  const select = el('select', {}, ...options);
  select.addEventListener('change', () => store.dispatch({ type: 'settings', changes: { [name]: select.value } }));
  return labelled('field', select, name, label, note);
}

function toggle(store: Store, name: Switch, label: string, note?: string): HTMLElement {
  const box = el('input', { type: 'checkbox', checked: store.state.settings[name] });
  box.addEventListener('change', () => store.dispatch({ type: 'settings', changes: { [name]: box.checked } }));
  return labelled('toggle', box, name, label, note);
}

function labelled(className: string, control: HTMLElement, name: string, label: string, note?: string): HTMLElement {
  control.id = `setting-${name}`;
  const description = note && el('p', { class: 'aside', id: `${control.id}-note` }, note);
  if (description) control.setAttribute('aria-describedby', description.id);
  return el('div', { class: className }, el('label', { for: control.id }, label), control, description);
}
