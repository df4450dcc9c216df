import type { GameInPlay } from '../game/ports/saves';
import type { Store } from '../game/store';

// Each tab holds a lock named after its game. The browser keeps that for a frozen tab, and drops it for a dead one.
// Plain HTTP has no locks, so there a tab knows only its own game.
const PREFIX = 'yukon-solitaire:in-play:';

export function announceGameInPlay(store: Store): void {
  let [held, release] = ['', (): void => {}];
  const hold = (name: string): void => {
    if (name === held) return;
    release();
    held = name;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    if (name) navigator.locks?.request(name, { mode: 'shared' }, () => released).catch(() => {});
  };
  const announce = (): void => {
    const { id, variant, seed, board } = store.state.game;
    hold(PREFIX + JSON.stringify({ id, variant, seed, board }));
  };
  announce();
  store.subscribe(announce);
  // A page with a lock cannot be kept for the Back button.
  addEventListener('pagehide', () => hold(''));
  addEventListener('pageshow', announce);
}

export async function gamesInPlay(store: Store): Promise<GameInPlay[]> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  const announced = held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? JSON.parse(name.slice(PREFIX.length)) : []));
  return [store.state.game, ...announced];
}
