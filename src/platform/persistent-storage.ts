import type { Store } from '../game/store';

const TURNS_OF_INTEREST = 5;

/** Asks the browser not to clear the saves. Firefox puts that to the player, so it waits until they have played. */
export function askForPersistenceInPlay(store: Store): void {
  let turnsLeft = TURNS_OF_INTEREST;
  store.subscribe(({ state, event }) => {
    if (turnsLeft === 0 || (event.type !== 'played' && event.type !== 'finished')) return;
    turnsLeft = state.game.win ? 0 : turnsLeft - 1;
    // Plain HTTP has no storage manager.
    if (turnsLeft === 0) navigator.storage?.persist?.().catch(() => {});
  });
}
