import type { Store } from '../game/store';
import { formatQuery } from '../links/link';
import type { GameRecord } from './storage/formats';
import type { SaveStore } from './storage/save-store';
import { tabNote } from './storage/web-storage';

// WebKit throws at the 101st change of address in 10 s, and older versions in 30 s. This allows 90 in 30 s.
const BURST = 30;
const PACE_MS = 500;

/** The game that this tab had on screen, if the page is being reloaded or restored rather than opened by a link. */
export function gameBeforeReload(): GameRecord | undefined {
  const before = tabNote.read().value;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return before?.address === location.search && navigation?.type !== 'navigate' ? before.game : undefined;
}

/** Keeps the deal in the address bar, and notes which game of that deal this tab has, for after a reload. */
export function showDealInAddressBar(store: Store, saveStore: SaveStore): void {
  /** It holds for the visit, reloads included, until the player chooses another. */
  let language = new URLSearchParams(location.search).get('lang');
  let noted: GameRecord | undefined;
  /** Each change of address moves this on by `PACE_MS`. While it is over `BURST` changes ahead of now, the next waits. */
  let pacedUntil = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const changeAddress = (query: string): void => {
    const now = performance.now();
    clearTimeout(timer);
    if (pacedUntil - now > BURST * PACE_MS) {
      timer = setTimeout(show, PACE_MS);
      return;
    }
    pacedUntil = Math.max(pacedUntil, now) + PACE_MS;
    try {
      history.replaceState(history.state, '', query);
    } catch {
      timer = setTimeout(show, BURST * PACE_MS);
    }
  };

  const show = (): void => {
    const query = formatQuery(store.state.game) + (language ? `&lang=${encodeURIComponent(language)}` : '');
    if (location.search + location.hash !== query) changeAddress(query);
    noted = saveStore.current;
    tabNote.write(noted && { address: location.search, game: noted });
  };

  show();
  // Back may have closed a dialog, and brought back the address from before it was opened.
  addEventListener('popstate', show);
  store.subscribe(({ state: { game }, event }) => {
    const isLanguageChosen = event.type === 'settings' && event.changes.language;
    if (isLanguageChosen) language = null;
    if (isLanguageChosen || event.type === 'named' || (game.board && event.type === 'caught-up')) show();
    // Until its first move a game is not in Recent games, yet a hint can change it, and Undo one from a link.
    if (game.id !== noted?.id || (game.playedAt === undefined && saveStore.current !== noted)) show();
  });
}
