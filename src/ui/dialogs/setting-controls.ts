import { loadArt } from '../../art/courts';
import { CHOICES, type Settings } from '../../game/settings';
import type { Store } from '../../game/store';
import { el } from '../dom';
import { type SwatchName, swatch } from './swatches';

type SwitchName = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];
type ChoiceName = Exclude<keyof Settings, SwitchName>;

/** The words for each value of each setting that is not a switch. */
export type ChoiceLabels = { readonly [Name in ChoiceName]: Record<Settings[Name], string> };

/** Makes controls that change the settings, and keeps them showing the present values, whoever changes those. */
export class SettingControls {
  /** Stops following the settings. */
  readonly release: () => void;
  private readonly followers: ((settings: Settings) => void)[] = [];
  private readonly art = loadArt();

  constructor(
    private readonly store: Store,
    private readonly labels: ChoiceLabels,
  ) {
    this.release = store.subscribe(({ state }) => {
      for (const follower of this.followers) follower(state.settings);
    });
  }

  toggle(name: SwitchName, label: string, note?: string): HTMLElement {
    const box = el('input', { type: 'checkbox' });
    box.addEventListener('change', () => this.change(name, box.checked));
    this.follow(name, (value) => {
      box.checked = value;
    });
    return labelled('toggle', box, name, label, note);
  }

  choice(name: ChoiceName, label: string, note?: string): HTMLElement {
    const labels: Record<string, string> = this.labels[name];
    const select = el('select', {}, ...CHOICES[name].map((value) => el('option', { value }, labels[value])));
    select.addEventListener('change', () => this.change(name, select.value));
    this.follow(name, (value) => {
      select.value = value;
    });
    return labelled('field', select, name, label, note);
  }

  /** The swatches only repeat the list beside them, so keyboards and screen readers are given the list alone. */
  choiceWithSwatches(name: SwatchName, label: string): HTMLElement {
    const swatches = CHOICES[name].map((value) => {
      const sample = el('span', { class: 'swatch', 'data-value': value });
      sample.addEventListener('click', () => this.change(name, value));
      this.follow(name, (chosen) => sample.classList.toggle('chosen', chosen === value));
      this.follow('fourColour', async () => {
        const art = await this.art;
        sample.replaceChildren(swatch(name, { ...this.store.state.settings, [name]: value }, art));
      });
      return sample;
    });
    const row = el('div', { class: 'swatches', 'aria-hidden': 'true', 'data-setting': name }, ...swatches);
    return el('div', { class: 'with-swatches' }, this.choice(name, label), row);
  }

  private change(name: keyof Settings, value: string | boolean): void {
    this.store.dispatch({ type: 'settings', changes: { [name]: value } });
  }

  /** Calls `show` now, and whenever the setting changes. */
  private follow<Name extends keyof Settings>(name: Name, show: (value: Settings[Name]) => void): void {
    let shown = this.store.state.settings[name];
    show(shown);
    this.followers.push((settings) => {
      if (settings[name] !== shown) show(settings[name]);
      shown = settings[name];
    });
  }
}

function labelled(className: string, control: HTMLElement, name: string, label: string, note?: string): HTMLElement {
  control.id = `setting-${name}`;
  const description = note && el('p', { class: 'aside', id: `${control.id}-note` }, note);
  if (description) control.setAttribute('aria-describedby', description.id);
  return el('div', { class: className }, el('label', { for: control.id }, label), control, description);
}
