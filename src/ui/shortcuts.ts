import type { Store } from '../game/store';
import { isTyping, keyOf } from '../input/keys';
import { type Command, isAvailable } from './command';
import { isDialogOpen } from './dialogs/dialog';

/** The letter that a key press stands for, if shortcuts apply to it. */
function shortcutOf(event: KeyboardEvent, letterKeys: boolean): string | undefined {
  if (isTyping(event) || event.altKey || isDialogOpen()) return undefined;
  const key = keyOf(event);
  if (!event.ctrlKey && !event.metaKey) return letterKeys ? key : undefined;
  if (key === 'z') return event.shiftKey ? 'r' : 'u';
  // Not Cmd+Y, which opens the browser's history.
  return key === 'y' && event.ctrlKey ? 'r' : undefined;
}

export function listenForShortcuts(store: Store, commands: readonly Command[]): void {
  document.addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event, store.state.settings.letterKeys);
    const command = shortcut && commands.find(({ key }) => key === shortcut);
    if (!command || !isAvailable(command, store.state)) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) command.run();
  });
}
