import { t } from '@lingui/core/macro';
import { isRetryHelp } from '../../game/intents';
import { shownPosition } from '../../game/state';
import type { Action } from '../dom';
import type { Needs } from '../needs';

/** What the coach's questions need. */
export type Coaching = Needs<'store' | 'saves' | 'coach' | 'panel' | 'messages'>;

export function tryAgain({ store, panel }: Coaching): Action {
  const run = (): void => {
    store.dispatch({ type: 'try-again' });
    panel.close();
  };
  return { label: t`Try again from here`, run };
}

/** Said before the player presses Try again from here, where that would cost the game its records. */
export function retryWarning({ store }: Coaching): string {
  return isRetryHelp(store.state) ? t`A win after trying again sets no record.` : '';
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
