import type { Store } from '../game/store';
import type { Autosave } from './autosave';
import type { Archive } from './storage/archive';

function nextEvent(type: keyof WindowEventMap): Promise<Event> {
  return new Promise((resolve) => addEventListener(type, resolve, { once: true }));
}

/** Pauses and saves when the page is hidden or left, and catches up with other tabs when it is back. */
export function followVisibility(store: Store, archive: Archive, autosave: Autosave): void {
  let wasHidden = document.hidden;
  const follow = (hidden: boolean): void => {
    if (hidden === wasHidden) return;
    wasHidden = hidden;
    store.dispatch({ type: 'visibility', hidden });
    if (hidden) void autosave.saveNow();
    else void archive.refresh();
    if (!hidden && !archive.database.hearsOtherTabs) void archive.ledger.readAgain();
  };
  if (wasHidden) store.dispatch({ type: 'visibility', hidden: true });
  document.addEventListener('visibilitychange', () => follow(document.hidden));
  addEventListener('pagehide', ({ persisted }) => {
    // WebKit freezes a page for the Back button even in mid-transaction, which locks every other page out for good.
    if (persisted) archive.database.suspendUntil(nextEvent('pageshow'));
    follow(true);
  });
  addEventListener('pageshow', ({ persisted }) => {
    follow(document.hidden);
    // A page in the back-forward cache hears nothing from other tabs.
    if (persisted) void archive.ledger.readAgain();
  });
}
