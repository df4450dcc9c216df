import { t } from '@lingui/core/macro';
import { cardLabel } from '../engine/names';
import { positionOf } from '../game/game';
import { waitingBaseCard } from '../game/play/auto-move';
import { type Spotlight, type State, shownPosition } from '../game/state';
import type { Listener, Store } from '../game/store';
import { describeRefusal } from '../words/faults';
import { describeNeighbours } from '../words/finder';
import { narrate, narratePickUp } from '../words/narration';
import type { Message, Messages } from './messages';

/** Puts what happens in the game into words: spoken for every move, written when there is something to explain. */
export function commentator(store: Store, messages: Messages): Listener {
  let spotlight: Spotlight | undefined;
  let finderMessage: Message | undefined;

  return (change) => {
    const { state, event } = change;
    const narration = narrate(change);
    if (narration) messages.say(narration);

    if (state.spotlight !== spotlight) {
      const position = shownPosition(state);
      if (finderMessage) messages.clear(finderMessage);
      if (spotlight?.kind === 'picked-up' && !state.spotlight && event.type === 'looked') messages.say(t`Put back.`);
      spotlight = state.spotlight;
      if (spotlight?.kind === 'picked-up') messages.say(narratePickUp(position, spotlight.card));
      if (spotlight?.kind === 'finder') {
        finderMessage = { text: describeNeighbours(position, spotlight.card), stays: true };
        messages.show(finderMessage);
      }
    }

    if (event.type === 'refused') messages.show({ text: describeRefusal(event) });
    if (event.type === 'played' && state.mode.kind === 'playing') explainWaitingCard(store, messages, state);
  };
}

function explainWaitingCard(store: Store, messages: Messages, { game, settings }: State): void {
  const waiting =
    settings.autoMove === 'safe' &&
    !game.start.standIns &&
    !settings.toldOfWaitingAces &&
    waitingBaseCard(positionOf(game));
  if (!waiting) return;
  const card = cardLabel(waiting);
  store.dispatch({ type: 'settings', changes: { toldOfWaitingAces: true } });
  const run = (): void => {
    store.dispatch({ type: 'settings', changes: { autoMove: 'low' } });
    messages.show({ text: t`Low cards now go up by themselves. This can, rarely, cost a game.` });
  };
  messages.show({
    text: t`${card} waits: it can still hold another card. Tap it to send it up.`,
    action: { label: 'Auto-move low cards too', run },
  });
}
