import { rulesOf, VARIANT_IDS, type VariantId } from '../../engine/variants';
import type { App } from '../app';
import type { Command } from '../commands';
import { el } from '../dom';
import { closingButton, openDialog } from './dialog';
import { installAction } from './install';

export function openMenu(app: App, commands: readonly Command[]): void {
  const buttons = commands
    .filter(({ home }) => home !== 'toolbar')
    .map((command) => {
      const element = closingButton(command);
      element.classList.toggle('roomy', command.home === 'roomy');
      return element;
    });
  const extras = [
    installAction(app.device),
    app.acceptUpdate && ({ label: 'Update to the new version', icon: 'update', run: app.acceptUpdate } as const),
  ].map((action) => action && closingButton(action));

  openDialog({
    title: 'Menu',
    className: 'menu',
    body: [variantField(app), el('div', { class: 'commands' }, ...buttons, ...extras)],
  });
}

function variantField({ store, dealing }: App): HTMLElement {
  const options = VARIANT_IDS.map((id) => {
    const { name, tagline } = rulesOf(id);
    return el('option', { value: id, selected: id === store.state.game.variant }, `${name} (${tagline})`);
  });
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
    dealing.newGame(select.value as VariantId);
  });
  return el('div', { class: 'field' }, el('label', { for: 'variant' }, 'Variant'), select);
}
