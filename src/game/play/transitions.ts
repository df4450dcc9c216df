import type { Game } from '../game';
import { type Change, type GameEvent, type Mode, PLAYING, type State } from '../state';

/** Without whatever was pointing at the position on the table. */
function cleared({ lastTap, spotlight, hinted, spread, ...state }: State): State {
  return state;
}

/** Puts a game, or another position of it, on the table to be played. */
export function withGame(state: State, game: Game, event: GameEvent): Change {
  return { state: { ...cleared(state), game, mode: PLAYING }, event };
}

export function withMode(state: State, mode: Mode): Change {
  return { state: { ...cleared(state), mode }, event: { type: 'mode' } };
}

/** A change to what the table points out, and to nothing else. */
export function look(state: State): Change {
  return { state, event: { type: 'looked' } };
}
