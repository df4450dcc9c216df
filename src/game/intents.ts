import { redo, restart, tryAgainFrom, undo } from './game';
import { finish, follow, play, tap } from './play/moves';
import { nameCard } from './play/name-card';
import { columnToRead, look, withGame, withMode } from './play/transitions';
import { type Change, type Intent, type Mode, PLAYING, type State, shownCorrection, shownPosition } from './state';

/** The state that an intent leads to; nothing if the intent does not apply. */
export function interpret(state: State, intent: Intent): Change | undefined {
  const { game } = state;
  switch (intent.type) {
    case 'open':
      return withGame(state, intent.game.id === game.id ? game : intent.game, { type: 'opened', left: game });
    case 'try-again':
      return tryAgain(state);
    case 'catch-up':
      return withGame(state, intent.game, { type: 'caught-up' });
    case 'follow':
      return state.mode.kind === 'watching' ? follow(state, intent.move) : undefined;
    case 'mode':
      // Seeing the coach's line is help, whoever then makes its moves.
      return withMode(
        intent.mode.kind === 'watching' ? { ...state, game: { ...game, helped: true } } : state,
        intent.mode,
      );
    case 'spotlight': {
      const { spotlight } = intent;
      const hinted = spotlight?.kind === 'hint' ? spotlight.move : state.hinted;
      const spread = spotlight?.kind === 'knot' ? columnToRead(shownPosition(state), spotlight.cards) : state.spread;
      return look({ ...state, spotlight, hinted, spread });
    }
    case 'spread':
      return look({ ...state, spread: intent.column });
    case 'settings':
      return { state: { ...state, settings: { ...state.settings, ...intent.changes } }, event: intent };
    case 'visibility':
      return { state: { ...state, isPageHidden: intent.hidden }, event: { type: 'visibility' } };
    case 'dialog':
      return { state: { ...state, isDialogOpen: intent.isOpen }, event: { type: 'visibility' } };
    default:
      if (state.mode.kind === 'practising') return practise(state, state.mode, intent);
      return state.mode.kind === 'reviewing' ? tryOut(state, state.mode, intent) : interpretPlay(state, intent);
  }
}

type PlayIntent = Extract<Intent, { type: 'tap' | 'move' | 'name' | 'finish' | 'undo' | 'redo' | 'restart' }>;

function interpretPlay(state: State, intent: PlayIntent): Change | undefined {
  const { game } = state;
  switch (intent.type) {
    case 'tap':
      return tap(state, intent.card);
    case 'move':
      return play(state, intent.move);
    case 'name':
      return withGame(state, nameCard(game, intent.standIn, intent.face), { type: 'named' });
    case 'finish':
      return finish(state);
    case 'undo': {
      const turn = game.turns[game.cursor - 1];
      return turn && withGame(state, undo(game), { type: 'undone', turn });
    }
    case 'redo': {
      const turn = game.turns[game.cursor];
      return turn && withGame(state, redo(game), { type: 'redone', turn });
    }
    case 'restart':
      return withGame(state, restart(game), { type: 'restarted' });
  }
}

/** Plays on the lesson's or puzzle's game by the usual rules, but with nothing automatic. */
function practise(state: State, mode: Mode & { kind: 'practising' }, intent: PlayIntent): Change | undefined {
  const { game, settings } = state;
  const change = interpretPlay({ ...state, game: mode.game, settings: { ...settings, autoMove: 'off' } }, intent);
  return (
    change && { ...change, state: { ...change.state, game, settings, mode: { ...mode, game: change.state.game } } }
  );
}

function tryOut(
  state: State,
  { game, takesTries }: Mode & { kind: 'reviewing' },
  intent: PlayIntent,
): Change | undefined {
  if (!takesTries || (intent.type !== 'tap' && intent.type !== 'move')) return undefined;
  const event = interpretPlay({ ...state, game }, intent)?.event;
  const move = event?.type === 'played' ? event.turn.moves[0] : event?.type === 'asked' && event.move;
  return event && { state: { ...state, spotlight: undefined }, event: move ? { type: 'tried', move } : event };
}

function tryAgain(state: State): Change | undefined {
  const { game, mode } = state;
  if (mode.kind !== 'reviewing') return undefined;
  if (!isRetryHelp(state)) return withMode(state, PLAYING);
  const retried = tryAgainFrom(mode.game.id === game.id ? game : mode.game, mode.game.cursor);
  const shown = shownCorrection(state);
  const correction = shown?.hint ? shown : state.correction;
  return withGame({ ...state, correction }, retried, { type: 'opened', left: game });
}

/** Whether Try again from here would count as help. At the present move of the player's own game it changes nothing. */
export function isRetryHelp({ game, mode }: State): boolean {
  return mode.kind === 'reviewing' && (mode.game.id !== game.id || mode.game.cursor !== game.cursor);
}
