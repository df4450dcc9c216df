import type { Store } from '../game/store';
import { type Command, isAvailable } from './command';
import { button, el, setAvailable } from './dom';

export function createToolbar(store: Store, commands: readonly Command[]): HTMLElement {
  const entries = commands
    .filter(({ home }) => home !== 'menu')
    .map((command) => ({ command, element: button(command) }));
  for (const { command, element } of entries) element.dataset.home = command.home;

  const update = (): void => {
    for (const { command, element } of entries) setAvailable(element, isAvailable(command, store.state));
  };
  update();
  store.subscribe(update);
  return el(
    'div',
    { class: 'toolbar', role: 'group', 'aria-label': 'Controls' },
    ...entries.map(({ element }) => element),
  );
}
