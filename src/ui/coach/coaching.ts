import { t } from '@lingui/core/macro';
import { isWon } from '../../engine/position';
import { isRetryHelp } from '../../game/intents';
import { shownPosition } from '../../game/state';
import { type Action, button, el, setAttribute, setAvailable, setText } from '../dom';
import type { Needs } from '../parts';

/** What the coach's questions need. */
export type Coaching = Needs<'store' | 'saves' | 'coach' | 'reviewer' | 'panel' | 'messages'>;

/** It carries its own warning, wherever pressing it would cost the game its records. `update` follows the table. */
export function tryAgainButton({ store, panel }: Coaching, look?: 'primary'): { element: HTMLElement; update(): void } {
  const run = (): void => {
    store.dispatch({ type: 'try-again' });
    panel.close();
  };
  const label = t`Try again from here`;
  const element = button({ label, look, run });
  const warning = el('small', { id: 'retry-warning' });
  element.classList.add('with-warning');
  element.append(warning);
  setAttribute(element, 'aria-label', label);
  setAttribute(element, 'aria-describedby', warning.id);
  const update = (): void => {
    const isOver = isWon(shownPosition(store.state));
    setAvailable(element, !isOver);
    setText(warning, !isOver && isRetryHelp(store.state) ? t`A win sets no record` : '');
  };
  update();
  return { element, update };
}

export function lowCardsWarning(): string {
  return t`This holds with safe auto-moves. “Low cards too” can still lose it.`;
}

/** The solver assumes that nothing unsafe moves by itself, so under that setting its advice comes with this offer. */
export function safeAutoMoveOffer({ store, messages }: Coaching): Action | false {
  const run = (): void => {
    store.dispatch({ type: 'settings', changes: { autoMove: 'safe' } });
    messages.show({ text: t`Only safe moves are automatic now.` });
  };
  // Where only whole runs go up, no card ever moves by itself.
  const isAtRisk = store.state.settings.autoMove === 'low' && !shownPosition(store.state).variant.joins;
  return isAtRisk && { label: t`Use safe auto-moves`, run };
}
