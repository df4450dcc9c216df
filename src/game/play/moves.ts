import { standInShown } from '../../engine/board';
import type { Card } from '../../engine/card';
import type { Fault } from '../../engine/fault';
import { FOUNDATION, type Move } from '../../engine/move';
import { liftOf } from '../../engine/position';
import { faultOf, groupFault, liftFault } from '../../engine/rules';
import { addTurn, finishingTurn, type Game, positionOf, type Turn, undo } from '../game';
import { type Change, type State, shownCorrection } from '../state';
import { takeTurn } from './auto-move';
import { canLift } from './pick-up';
import { changeOfMind, type Tap, tapMoves } from './tap';
import { withGame } from './transitions';

function refuse(state: State, card: Card | undefined, fault: Fault): Change {
  const lastMoves = state.game.turns[state.game.cursor - 1]?.moves ?? [];
  const hasJustGoneUp = lastMoves.some((move) => move.card === card && move.to === FOUNDATION);
  const undoHelps = card !== undefined && hasJustGoneUp && !canLift(positionOf(state.game), card);
  return { state: { ...state, spotlight: undefined }, event: { type: 'refused', card, fault, undoHelps } };
}

function commit(state: State, game: Game, turn: Turn, lastTap?: Tap): Change {
  const change = withGame(state, addTurn(game, turn), { type: 'played', turn });
  return { ...change, state: { ...change.state, lastTap } };
}

export function play(state: State, move: Move, lastTap?: Tap): Change {
  const { game, settings } = state;
  const position = positionOf(game);
  const fault = faultOf(position, move);
  if (fault) return refuse(state, move.card, fault);
  const turn = takeTurn(position, move, settings.autoMove);
  if (!standInShown(position, turn.position)) return commit(state, game, turn, lastTap);
  return { state: { ...state, spotlight: undefined }, event: { type: 'asked', move } };
}

export function tap(state: State, card: Card): Change {
  const { game, settings, lastTap } = state;
  const position = positionOf(game);
  const before = positionOf(game, game.cursor - 1);
  const advised = [state.hinted, shownCorrection(state)?.better].find((move) => move?.card === card);

  const again = lastTap && !advised && !position.standIns ? changeOfMind(before, position, lastTap, card) : undefined;
  const next = again?.moves[again.chosen];
  if (next) return commit(state, undo(game), takeTurn(before, next, settings.autoMove, card), again);

  const moves = tapMoves(position, card, advised);
  if (moves[0]) return play(state, moves[0], { card, moves, chosen: 0 });
  const lift = liftOf(position, card);
  const fault = lift && (liftFault(position, lift) ?? groupFault(position, lift));
  return refuse(state, card, fault ?? { kind: 'nowhere', card });
}

export function finish(state: State): Change | undefined {
  const turn = finishingTurn(state.game);
  return turn && withGame(state, addTurn(state.game, turn), { type: 'finished', turn });
}

/** A step along the coach's line, or back. Unlike the player's own moves, it leaves the table watching. */
export function follow(state: State, move: Move | undefined): Change | undefined {
  const { game, mode, settings } = state;
  const turn = game.turns[game.cursor - 1];
  const change = move
    ? play({ ...state, settings: { ...settings, autoMove: 'off' } }, move)
    : turn && withGame(state, undo(game), { type: 'undone', turn });
  return change && { ...change, state: { ...change.state, mode, settings } };
}
