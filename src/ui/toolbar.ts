import { t } from '@lingui/core/macro';
import type { Store } from '../game/store';
import { inEveryLanguage } from '../words/catalogue';
import { actionOf, type Command, isAvailable } from './command';
import { button, el, setAttribute, setAvailable } from './dom';

export function createToolbar(store: Store, all: readonly Command[]): HTMLElement {
  const toolbar = el('div', { class: 'toolbar', role: 'group' });
  const commands = all.filter(({ home }) => home === 'toolbar' || home === 'unless-low');
  const update = (): void => {
    for (const [at, command] of commands.entries()) {
      setAvailable(toolbar.children[at] as HTMLElement, isAvailable(command, store.state));
    }
  };
  inEveryLanguage(() => {
    setAttribute(toolbar, 'aria-label', t`Controls`);
    toolbar.replaceChildren(...commands.map((command) => button(actionOf(command))));
    for (const [at, { home }] of commands.entries()) setAttribute(toolbar.children[at] as Element, 'data-home', home);
    update();
  });
  store.subscribe(update);
  return toolbar;
}
