import { addTurn, finishingTurn, type Game, isFinished, isUnderWay } from '../game';
import { type Change, shownGame } from '../state';
import { type Result, resultIdOf } from './results';

/*
 * What counts, for one game. How the games add up is in statistics.ts.
 *
 * Played     from its first move, and once, whatever is undone, restarted or resumed.
 * Won        once: when it is finished, or is left while Auto-finish is on offer.
 * With help  after Show me how or Try again from here, even through a Restart.
 * Unaided    until Undo, Restart, Hint or help is used.
 * Not at all if it starts from moves that were not made in it: a link's, or those of a game already won.
 */

/** The change, with what it means for the records written on the games that it touches. */
export function withCounts({ state, event }: Change, now: number): Change {
  if (state.mode.kind === 'practising') return { state, event };
  let { game } = state;
  const isTakenBack = event.type === 'undone' || (event.type === 'restarted' && game.playedAt !== undefined);
  // Trying a move in the game's review tells as much as a hint.
  const isAdvised =
    state.spotlight?.kind === 'hint' || (event.type === 'tried' && shownGame(state).id === game.id && !game.win);
  if (game.unaided && (isTakenBack || game.helped || isAdvised)) game = { ...game, unaided: false };

  const isMove = event.type === 'played' || event.type === 'finished';
  if (isMove || (event.type === 'redone' && !game.uncounted)) game = { ...game, playedAt: game.playedAt ?? now };
  if (isMove || event.type === 'redone') game = withWin(game);

  const isLeaving = event.type === 'opened' && event.left.id !== game.id;
  return { state: { ...state, game }, event: isLeaving ? { ...event, left: leave(event.left) } : event };
}

/** The game as it is kept when another takes its place. */
export function leave(game: Game): Game {
  const turn = isUnderWay(game) && finishingTurn(game);
  return turn ? withWin(addTurn(game, turn)) : game;
}

export function resultOf({ id, variant, seed, board, playedAt, win, uncounted }: Game): Result | undefined {
  return playedAt === undefined || uncounted || board
    ? undefined
    : { id: resultIdOf(id), variant, seed, playedAt, win };
}

function withWin(game: Game): Game {
  if (game.win || !isFinished(game)) return game;
  const { elapsedMs, cursor, helped, timing, unaided } = game;
  return { ...game, win: { timeMs: elapsedMs, moves: cursor, helped, timed: timing === 'fair', unaided } };
}
