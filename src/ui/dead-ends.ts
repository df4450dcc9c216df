import { legalMoves } from '../engine/rules';
import type { Hinter } from '../game/coach/hinter';
import { type Game, isFinished, positionOf } from '../game/game';
import { hasBeenShuffling } from '../game/play/stalled';
import { movesCards } from '../game/state';
import type { App } from './app';
import { openNoMoreMoves } from './dialogs/no-more-moves';

// Long enough to see the last move land before a dialog covers it.
const SETTLE_MS = 450;

/** Opens No more moves when no move is legal, and tells a player who goes on shuffling, once. */
export function watchForDeadEnds(app: App, hinter: Hinter): void {
  const { store, messages } = app;
  let hasWarned = false;
  const isOnTable = (game: Game): boolean => positionOf(store.state.game) === positionOf(game);
  const hasMoves = (game: Game): boolean => legalMoves(positionOf(game)).length > 0;

  const checkForNoMoves = (game: Game): void => {
    if (!isOnTable(game) || store.state.replay || isFinished(game) || document.querySelector('dialog[open]')) return;
    if (!hasMoves(game)) openNoMoreMoves(app, 'no-moves');
  };

  const checkForShuffling = async (game: Game): Promise<void> => {
    if (hasWarned || !hasBeenShuffling(game)) return;
    if (!(await hinter.isStuck(game)) || !isOnTable(game) || !hasMoves(game)) return;
    hasWarned = true;
    messages.show({ text: 'Only shuffling is left: no move from here can make progress.' });
  };

  setTimeout(checkForNoMoves, SETTLE_MS, store.state.game);
  store.subscribe(({ state: { game }, event }) => {
    if (!movesCards(event)) return;
    setTimeout(checkForNoMoves, SETTLE_MS, game);
    if (event.type === 'played') checkForShuffling(game).catch(() => {});
    if (event.type === 'opened' || event.type === 'restarted') hasWarned = false;
  });
}
