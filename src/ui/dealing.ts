import { t } from '@lingui/core/macro';
import type { VariantId } from '../engine/variant';
import type { Game } from '../game/game';
import type { Advisor } from '../game/ports/advisor';
import type { Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import { randomGame } from '../game/random-game';
import { type State, shownGame, showsOwnGame } from '../game/state';
import type { Store } from '../game/store';
import type { Panel } from './coach/panel';
import type { Action } from './dom';
import type { Messages } from './messages';
import { ProvedDeals } from './proved-deals';

function showsUntouchedDeal(state: State): boolean {
  const { turns, playedAt } = state.game;
  return showsOwnGame(state) && turns.length === 0 && playedAt === undefined;
}

/** Decides which game comes to the table next, by the player’s request and the Deals setting. */
export class Dealing {
  private readonly proved: ProvedDeals;

  constructor(
    private readonly services: {
      readonly store: Store;
      readonly saves: Saves;
      readonly advisor: Advisor;
      readonly device: Device;
    },
    panel: Panel,
    private readonly messages: Messages,
  ) {
    this.proved = new ProvedDeals(services, panel, messages);
    this.proved.refill();
    services.store.subscribe(({ event }) => {
      if (event.type === 'opened') this.proved.refill();
      if (event.type === 'settings' && event.changes.deals) this.followSetting();
    });
  }

  newGame(
    variant: VariantId = this.proved.wanted ?? this.services.store.state.game.variant,
    kind = this.services.store.state.settings.deals,
  ): void {
    if (kind === 'any') this.open(randomGame(variant));
    else this.proved.deal(variant, kind);
  }

  /** A visit opens at once on a random deal, which may not be of the kind that the setting asks for. */
  async replaceRandomDeal(variant: VariantId): Promise<void> {
    const { store } = this.services;
    const { game, settings } = store.state;
    if (settings.deals === 'any') return;
    await this.proved.findAndDeal(variant, settings.deals);
    if (store.state.game.id !== game.id || game.grade || this.proved.wanted) return;
    const action = { label: t`Find one that is`, run: () => this.newGame() };
    this.messages.show({ text: t`This deal is not proved winnable.`, action });
  }

  /** The way to change to winnable deals, for a player who is being dealt any. */
  winnableOffer(): Action | false {
    const { store } = this.services;
    const run = (): void => {
      const isReplacedAnyway = showsUntouchedDeal(store.state);
      store.dispatch({ type: 'settings', changes: { deals: 'winnable' } });
      // The offer stands beside the game that is shown, which may be a lesson's.
      if (!isReplacedAnyway) this.newGame(this.proved.wanted ?? shownGame(store.state).variant);
    };
    return store.state.settings.deals === 'any' && { label: t`Deal only winnable games`, run };
  }

  open(game: Game): void {
    this.services.store.dispatch({ type: 'open', game });
  }

  async resume(id: string): Promise<void> {
    const game = await this.load(id);
    if (game) this.open(game);
  }

  /** A game of Recent games. If it cannot be had, the player is told. */
  async load(id: string): Promise<Game | undefined> {
    const { store, saves } = this.services;
    const game = id === store.state.game.id ? store.state.game : await saves.loadGame(id);
    if (!game) this.messages.show({ text: t`That game could not be loaded.` });
    return game;
  }

  /** A new choice of deals applies at once to a deal that is being looked for, or has not been touched. */
  private followSetting(): void {
    const { state } = this.services.store;
    const { game, settings, isPageHidden } = state;
    const isUnwanted =
      showsUntouchedDeal(state) && !isPageHidden && settings.deals !== 'any' && settings.deals !== game.grade;
    if (this.proved.wanted || isUnwanted) this.newGame(this.proved.wanted ?? game.variant);
    else this.proved.refill();
  }
}
