import type { Card } from '../engine/card';
import { cardLabel } from '../engine/names';
import { type Move, placeOf } from '../engine/position';
import { explainFault } from '../engine/refusal';
import { applyMove, faultOf } from '../engine/rules';
import { finishingLine } from '../engine/safety';
import { rulesOf } from '../engine/variants';
import { addTurn, type Game, positionOf, redo, restart, type Turn, tryAgainFrom, undo } from './game';
import { takeTurn } from './play/auto-move';
import { changeOfMind, type Tap, tapPlaces } from './play/tap';
import type { Change, GameEvent, Intent, State } from './state';

/** The state that an intent leads to; nothing if the intent does not apply. */
export function interpret(state: State, intent: Intent): Change | undefined {
  const { game } = state;
  switch (intent.type) {
    case 'tap':
      return state.replay ? undefined : tap(state, intent.card);
    case 'move':
      return state.replay ? undefined : play(state, intent.move);
    case 'follow':
      return refusal(state, intent.move) ?? follow(state, intent.move);
    case 'finish':
      return finish(state, intent.helped ? { ...game, helped: true } : game);
    case 'undo': {
      const turn = game.turns[game.cursor - 1];
      return turn && settle(state, undo(game), { type: 'undone', turn });
    }
    case 'redo': {
      const turn = game.turns[game.cursor];
      return turn && settle(state, redo(game), { type: 'redone', turn });
    }
    case 'restart':
      return settle(state, restart(game), { type: 'restarted' });
    case 'open':
      return settle(state, intent.game.id === game.id ? game : intent.game, { type: 'opened', left: game });
    case 'try-again': {
      const retried = tryAgainFrom(intent.game.id === game.id ? game : intent.game, intent.cursor);
      return settle(state, retried, { type: 'opened', left: game });
    }
    case 'catch-up':
      return settle(state, intent.game, { type: 'caught-up' });
    case 'spotlight':
      return look({ ...state, spotlight: intent.spotlight });
    case 'spread':
      return look({ ...state, spread: intent.column });
    case 'replay':
      return look({ game, settings: state.settings, replay: intent.replay });
    case 'settings':
      return { state: { ...state, settings: { ...state.settings, ...intent.changes } }, event: intent };
    case 'visibility':
      return { state, event: { type: 'visibility' } };
  }
}

/** Puts a game on the table, and drops whatever was pointing at the last position. */
function settle({ settings }: State, game: Game, event: GameEvent, lastTap?: Tap): Change {
  return { state: { game, settings, lastTap }, event };
}

function look(state: State): Change {
  return { state, event: { type: 'looked' } };
}

function refuse(state: State, card: Card, reason: string): Change {
  return { state: { ...state, spotlight: undefined }, event: { type: 'refused', card, reason } };
}

function refusal(state: State, move: Move): Change | undefined {
  const position = positionOf(state.game);
  const fault = faultOf(position, move);
  return fault && refuse(state, move.card, explainFault(position, move, fault));
}

function commit(state: State, game: Game, turn: Turn, lastTap?: Tap): Change {
  return settle(state, addTurn(game, turn), { type: 'played', turn }, lastTap);
}

function play(state: State, move: Move, lastTap?: Tap): Change {
  const { game, settings } = state;
  return refusal(state, move) ?? commit(state, game, takeTurn(positionOf(game), move, settings.autoMove), lastTap);
}

function follow(state: State, move: Move): Change {
  return commit(state, { ...state.game, helped: true }, takeTurn(positionOf(state.game), move, 'off'));
}

function tap(state: State, card: Card): Change {
  const { game, settings, lastTap } = state;
  const position = positionOf(game);
  const before = positionOf(game, game.cursor - 1);

  const again = lastTap && changeOfMind(before, position, lastTap, card);
  const nextPlace = again?.places[again.chosen];
  if (nextPlace !== undefined) {
    return commit(state, undo(game), takeTurn(before, { card, to: nextPlace }, settings.autoMove, card), again);
  }

  const places = tapPlaces(position, card);
  if (places[0] !== undefined) return play(state, { card, to: places[0] }, { card, places, chosen: 0 });
  const isStranded = placeOf(position, card) === 'F' && !rulesOf(game.variant).takeBack;
  const reason = isStranded
    ? explainFault(position, { card, to: 0 }, 'one-way')
    : `${cardLabel(card)} has nowhere to go.`;
  return refuse(state, card, reason);
}

function finish(state: State, game: Game): Change | undefined {
  const position = positionOf(game);
  const [first, ...rest] = finishingLine(position) ?? [];
  if (!first) return undefined;
  const turn: Turn = { moves: [first, ...rest], position: [first, ...rest].reduce(applyMove, position) };
  return settle(state, addTurn(game, turn), { type: 'finished', turn });
}
