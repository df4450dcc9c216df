import type { Deal } from '../../engine/deal';
import type { Position } from '../../engine/position';
import { type Game, newGame } from '../../game/game';
import { type GameEvent, movesCards } from '../../game/state';
import type { Needs } from '../parts';

interface Exercise {
  /** Stands in the place of the deal number. */
  readonly label: string;
  readonly deal: Deal;
  readonly start: Position;
  /** Hears of each move, Undo and Redo on its table. */
  onChange(game: Game, event: GameEvent): void;
}

/** Puts a position on the table in place of the player's game, until the panel is closed. The signal tells when. */
export function practise(
  { store, panel, messages }: Needs<'store' | 'panel' | 'messages'>,
  { label, deal, start, onChange }: Exercise,
): AbortSignal {
  const signal = panel.open();
  messages.clear();
  store.dispatch({ type: 'mode', mode: { kind: 'practising', label, game: { ...newGame(deal), start } } });
  const stop = store.subscribe(({ state: { mode }, event }) => {
    if (mode.kind === 'practising' && movesCards(event)) onChange(mode.game, event);
  });
  signal.addEventListener('abort', stop);
  return signal;
}
