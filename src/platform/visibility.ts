import type { Store } from '../game/store';
import type { Autosave } from './autosave';
import type { SaveStore } from './storage/save-store';

function nextEvent(type: keyof WindowEventMap): Promise<Event> {
  return new Promise((resolve) => addEventListener(type, resolve, { once: true }));
}

/** Pauses and saves when the page is hidden or left, and catches up with other tabs when it is back. */
export function followVisibility(store: Store, saveStore: SaveStore, autosave: Autosave): void {
  let wasHidden = document.hidden;
  const follow = (hidden: boolean): void => {
    if (hidden === wasHidden) return;
    wasHidden = hidden;
    store.dispatch({ type: 'visibility', hidden });
    if (hidden) void autosave.saveNow();
    else void saveStore.refresh();
  };
  if (wasHidden) store.dispatch({ type: 'visibility', hidden: true });
  document.addEventListener('visibilitychange', () => follow(document.hidden));
  addEventListener('pagehide', ({ persisted }) => {
    // WebKit freezes a page for the Back button even in mid-transaction, which locks every other page out for good.
    if (persisted) saveStore.suspendUntil(nextEvent('pageshow'));
    follow(true);
  });
  addEventListener('pageshow', () => follow(document.hidden));
}
