import type { Store } from '../game/store';
import type { Command } from './commands';

/** The letter that a key press stands for, if shortcuts apply to it. */
function shortcutOf(event: KeyboardEvent, letterKeys: boolean): string | undefined {
  const key = event.key.toLowerCase();
  const isTyping = (event.target as Element).matches?.('input:not([type="range"]), select, textarea');
  if (isTyping || event.altKey || document.querySelector('dialog[open]')) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'z' ? (event.shiftKey ? 'r' : 'u') : undefined;
  return letterKeys ? key : undefined;
}

export function listenForShortcuts(store: Store, commands: readonly Command[]): void {
  document.addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event, store.state.settings.letterKeys);
    const command = shortcut && commands.find(({ key }) => key === shortcut);
    if (!command) return;
    event.preventDefault();
    command.run();
  });
}
