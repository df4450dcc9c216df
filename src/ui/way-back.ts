import { t } from '@lingui/core/macro';
import { type Game, isUnderWay } from '../game/game';
import { movesCards } from '../game/state';
import type { Store } from '../game/store';
import { variantName } from '../words/names';
import type { Messages } from './messages';

/** Offers the unfinished game that was left last, through any further deals, until the player makes a move. */
export class WayBack {
  private left: Game | undefined;

  constructor(
    private readonly store: Store,
    private readonly messages: Messages,
  ) {
    store.subscribe(({ state: { game }, event }) => {
      if (!movesCards(event)) return;
      const isFreshStart = event.type === 'opened' || event.type === 'restarted';
      if (event.type === 'opened' && event.left.id !== game.id && isUnderWay(event.left)) this.left = event.left;
      if (!isFreshStart || this.left?.id === game.id) this.left = undefined;
      if (this.left) this.offer(this.left);
    });
  }

  offer(left: Game): void {
    const { store, messages } = this;
    this.left = left;
    const game = variantName(left.start.variant);
    messages.show({
      text: t`Your unfinished ${game} game is saved.`,
      action: { label: t`Back to it`, run: () => store.dispatch({ type: 'open', game: left }) },
    });
  }
}
