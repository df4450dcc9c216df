import { t } from '@lingui/core/macro';
import { shownPosition } from '../../game/state';
import { VARIANTS } from '../../variants';
import { fullVariantName } from '../../words/names';
import { actionOf, type Command, isAvailable } from '../command';
import { el, setAvailable } from '../dom';
import type { Needs } from '../parts';
import { closingButton, openDialog } from './dialog';
import { installAction } from './install';

interface MenuNeeds extends Needs<'store' | 'device' | 'dealing'> {
  /** Set while a new version waits. */
  readonly acceptUpdate?: () => void;
}

export function openMenu(needs: MenuNeeds, commands: readonly Command[]): void {
  const buttons = commands
    .filter(({ home }) => home === 'menu' || home === 'unless-low')
    .map((command) => {
      const element = closingButton(actionOf(command));
      element.dataset.home = command.home;
      setAvailable(element, isAvailable(command, needs.store.state));
      return element;
    });
  const extras = [
    installAction(needs.device),
    needs.acceptUpdate && ({ label: t`Update to the new version`, icon: 'update', run: needs.acceptUpdate } as const),
  ].map((action) => action && closingButton(action));

  openDialog({
    title: t`Menu`,
    className: 'menu',
    body: [variantField(needs), el('div', { class: 'commands' }, ...buttons, ...extras)],
  });
}

/** The rule sets of the game in play. More games is for the rest. */
function variantField({ store, dealing }: MenuNeeds): HTMLElement {
  const inPlay = shownPosition(store.state).variant;
  const options = VARIANTS.filter(({ family }) => family === inPlay.family).map((variant) =>
    el('option', { value: variant.id, selected: variant.id === inPlay.id }, fullVariantName(variant)),
  );
  const select = el('select', { id: 'variant' }, ...options);

  // An arrow key on a closed list changes it at once; the menu stays open, so that the next press can go further.
  let isStepping = false;
  select.addEventListener('keydown', ({ key }) => {
    isStepping = key.startsWith('Arrow');
  });
  select.addEventListener('keyup', () => {
    isStepping = false;
  });
  select.addEventListener('change', () => {
    if (!isStepping) select.closest('dialog')?.close();
    dealing.newGame(select.value);
  });
  return el('div', { class: 'field' }, el('label', { for: 'variant' }, t`Variant`), select);
}
