import type { Card } from '../../engine/card';
import { type PileId, pilesOfKind, sizeOf } from '../../engine/pile';
import type { Position } from '../../engine/position';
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
  const correction = mode.kind === 'reviewing' ? mode.correction : undefined;
  const spread = correction && columnToRead(correction.position, [correction.played.card, correction.better.card]);
  return { state: { ...cleared(state), mode, spread }, event: { type: 'mode' } };
}

/** The longest column in which the coach names a card. Spreading it does nothing unless it is too long to be read. */
export function columnToRead({ piles }: Position, named: readonly (Card | undefined)[]): PileId | undefined {
  const holding = pilesOfKind(piles, 'column').filter(({ up }) => up.some((card) => named.includes(card)));
  return holding.sort((a, b) => sizeOf(b) - sizeOf(a))[0]?.id;
}

/** A change to what the table points out, and to nothing else. */
export function look(state: State): Change {
  return { state, event: { type: 'looked' } };
}
