import { cardLabel } from '../engine/names';
import { positionOf } from '../game/game';
import { waitingAce } from '../game/play/auto-move';
import { describeNeighbours } from '../game/play/finder';
import { movesCards, type Spotlight, type State } from '../game/state';
import { narrate, narratePickUp } from '../game/words/narration';
import type { App } from './app';
import type { Line } from './messages';

/** Puts what happens in the game into words: spoken for every move, written when there is something to explain. */
export function startCommentary(app: App): void {
  const { store, messages } = app;
  let spotlight: Spotlight | undefined;
  let finderLine: Line | undefined;

  store.subscribe((change) => {
    const { state, event } = change;
    if (movesCards(event)) messages.clear();
    const narration = narrate(change);
    if (narration) messages.say(narration);

    if (state.spotlight !== spotlight) {
      const position = positionOf(state.replay?.game ?? state.game, state.replay?.cursor);
      if (finderLine) messages.clear(finderLine);
      if (spotlight?.kind === 'picked-up' && !state.spotlight && event.type === 'looked') messages.say('Put back.');
      spotlight = state.spotlight;
      if (spotlight?.kind === 'picked-up') messages.say(narratePickUp(position, spotlight.card));
      if (spotlight?.kind === 'finder') {
        finderLine = { text: describeNeighbours(position, spotlight.card), stays: true };
        messages.show(finderLine);
      }
    }

    if (event.type === 'refused') messages.show({ text: event.reason });
    if (event.type === 'played') explainWaitingAce(app, state);
  });
}

function explainWaitingAce({ store, messages }: App, { game, settings }: State): void {
  const ace = settings.autoMove === 'safe' && !settings.toldOfWaitingAces && waitingAce(positionOf(game));
  if (!ace) return;
  store.dispatch({ type: 'settings', changes: { toldOfWaitingAces: true } });
  const run = (): void => {
    store.dispatch({ type: 'settings', changes: { autoMove: 'low' } });
    messages.show({ text: 'Low cards now go up by themselves. This can, rarely, cost a game.' });
  };
  messages.show({
    text: `${cardLabel(ace)} waits: it can still hold a Two. Tap it to send it up.`,
    action: { label: 'Auto-move low cards too', run },
  });
}
