import { t } from '@lingui/core/macro';
import { hasMoves } from '../engine/progress';
import { type Game, isFinished, positionOf } from '../game/game';
import { hasStalled } from '../game/play/stalled';
import { isPaused, movesCards } from '../game/state';
import { type DeadEnd, explainDeadStock } from '../words/dead-end';
import { whenNoDialog } from './dialogs/dialog';
import type { Needs } from './parts';

interface DeadEndNeeds extends Needs<'store' | 'saves' | 'hinter' | 'messages'> {
  noMoreMoves(kind: DeadEnd): void;
}

// Long enough to see the last move land before a dialog covers it.
const SETTLE_MS = 450;

/**
 * Opens No more moves when nothing can be done, and tells a player who goes on shuffling, once. Whoever else finds a
 * dead end tells of it through the function returned, so that the player is not told twice.
 */
export function watchForDeadEnds(needs: DeadEndNeeds): (kind: DeadEnd) => void {
  const { store, saves, hinter, messages, noMoreMoves } = needs;
  let hasWarnedOfShuffling = false;
  /** Once told, the player may go round the stock to see for themselves, without a dialog after every draw. */
  let hasToldOfNoMoves = false;
  const isOnTable = (game: Game): boolean => positionOf(store.state.game) === positionOf(game);

  const tell = (kind: DeadEnd): void => {
    hasToldOfNoMoves ||= kind === 'no-moves';
    saves.noteDeadEnd();
    noMoreMoves(kind);
  };

  const checkForNoMoves = (game: Game): void => {
    if (hasToldOfNoMoves || !isOnTable(game) || isPaused(store.state)) return;
    const deadStock = !explainDeadStock(positionOf(game, game.cursor - 1)) && explainDeadStock(positionOf(game));
    if (!isFinished(game) && !hasMoves(positionOf(game))) tell('no-moves');
    else if (deadStock) messages.show({ text: deadStock });
  };

  const checkWhenSettled = (game: Game): void => {
    setTimeout(() => whenNoDialog(() => checkForNoMoves(game)), SETTLE_MS);
  };

  const checkForShuffling = async (game: Game): Promise<void> => {
    if (hasWarnedOfShuffling || !hasStalled(game)) return;
    if (!(await hinter.isStuck(game)) || !isOnTable(game) || !hasMoves(positionOf(game))) return;
    hasWarnedOfShuffling = true;
    saves.noteDeadEnd();
    messages.show({ text: t`Only shuffling is left: no move from here can make progress.` });
  };

  checkWhenSettled(store.state.game);
  store.subscribe(({ state: { game }, event }) => {
    if (!movesCards(event)) return;
    // With no moves left, all that can be played is a draw.
    if (event.type !== 'played') hasToldOfNoMoves = false;
    checkWhenSettled(game);
    if (event.type === 'played' && store.state.mode.kind === 'playing') checkForShuffling(game).catch(() => {});
    if (event.type === 'opened' || event.type === 'restarted') hasWarnedOfShuffling = false;
  });
  return tell;
}
