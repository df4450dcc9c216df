import { plural, select, t } from '@lingui/core/macro';
import type { DealKind } from '../engine/advice';
import type { VariantId } from '../engine/variant';
import { ReadyDeals } from '../game/coach/ready-deals';
import { type Game, newGame } from '../game/game';
import type { Advisor } from '../game/ports/advisor';
import type { Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import { randomGame } from '../game/random-game';
import { type State, showsOwnGame } from '../game/state';
import type { Store } from '../game/store';
import type { Panel } from './coach/panel';
import type { Action } from './dom';
import type { Messages } from './messages';

function showsUntouchedDeal(state: State): boolean {
  const { turns, playedAt } = state.game;
  return showsOwnGame(state) && turns.length === 0 && playedAt === undefined;
}

/** Starts games: at random, or from the proved deals that the Deals setting asks for. */
export class Dealing {
  private readonly readyDeals: ReadyDeals;
  private refilling = new AbortController();
  /** The variant of the deal that the player is waiting for. */
  private wanted: VariantId | undefined;

  constructor(
    private readonly services: {
      readonly store: Store;
      readonly saves: Saves;
      readonly advisor: Advisor;
      readonly device: Device;
    },
    private readonly panel: Panel,
    private readonly messages: Messages,
  ) {
    this.readyDeals = new ReadyDeals(services.advisor);
    this.refill();
    services.store.subscribe(({ event }) => {
      if (event.type === 'opened') this.refill();
      if (event.type === 'settings' && event.changes.deals) this.followSetting();
    });
  }

  newGame(
    variant: VariantId = this.wanted ?? this.services.store.state.game.variant,
    kind = this.services.store.state.settings.deals,
  ): void {
    if (kind === 'any') {
      this.open(randomGame(variant));
      return;
    }
    const seed = this.readyDeals.take(variant, kind);
    if (seed) this.open(newGame({ variant, seed, grade: kind }));
    else this.findAndDeal(variant, kind);
  }

  /** A visit opens at once on a random deal, which may not be of the kind that the setting asks for. */
  async replaceRandomDeal(variant: VariantId): Promise<void> {
    const { store } = this.services;
    const { game, settings } = store.state;
    if (settings.deals === 'any') return;
    await this.findAndDeal(variant, settings.deals);
    if (store.state.game.id !== game.id || game.grade || this.wanted) return;
    const action = { label: t`Find one that is`, run: () => this.newGame() };
    this.messages.show({ text: t`This deal is not proved winnable.`, action });
  }

  /** The way to change to winnable deals, for a player who is being dealt any. */
  winnableOffer(): Action | false {
    const { store } = this.services;
    const run = (): void => {
      const isReplacedAnyway = showsUntouchedDeal(store.state);
      store.dispatch({ type: 'settings', changes: { deals: 'winnable' } });
      if (!isReplacedAnyway) this.newGame();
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
    if (this.wanted || isUnwanted) this.newGame(this.wanted ?? game.variant);
    else this.refill();
  }

  private want(variant: VariantId | undefined): void {
    this.wanted = variant;
    this.services.device.noteDealSearch(variant);
  }

  /** For when no deal was ready: the player waits, and may cancel. */
  private async findAndDeal(variant: VariantId, kind: DealKind): Promise<void> {
    this.refilling.abort();
    const signal = this.panel.open();
    this.want(variant);
    signal.addEventListener('abort', () => this.want(undefined));
    const report = this.panel.showSearch(
      select(kind, {
        easy: 'Finding an easy deal…',
        medium: 'Finding a medium deal…',
        hard: 'Finding a hard deal…',
        other: 'Finding a winnable deal…',
      }),
    );
    const onProgress = (tried: number): void => report(plural(tried, { one: '# deal tried', other: '# deals tried' }));
    const found = await this.services.advisor.findDeal(variant, kind, { signal, onProgress }).catch(() => undefined);
    if (signal.aborted) return this.wanted ? undefined : this.refill();

    this.open(found ? newGame({ variant, seed: found, grade: kind }) : randomGame(variant));
    if (!found) this.messages.show({ text: t`The coach is unavailable, so this deal is not proved winnable.` });
  }

  private refill(): void {
    const { game, settings } = this.services.store.state;
    this.refilling.abort();
    this.refilling = new AbortController();
    // A failure shows when a deal is asked for; there is no need to say so sooner.
    if (settings.deals !== 'any')
      this.readyDeals.refill(game.variant, settings.deals, this.refilling.signal).catch(() => {});
  }
}
