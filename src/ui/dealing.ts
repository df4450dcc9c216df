import type { DealKind } from '../engine/advice';
import { type Deal, randomSeed } from '../engine/deal';
import { counted } from '../engine/names';
import type { VariantId } from '../engine/variant';
import { Dealer } from '../game/coach/dealer';
import { type Game, newGame } from '../game/game';
import type { Advisor } from '../game/ports/advisor';
import type { Saves } from '../game/ports/saves';
import type { Store } from '../game/store';
import { type Panel, UNAVAILABLE } from './coach/panel';
import type { Messages } from './messages';

/** Starts games: at random, or from the proved deals that the Deals setting asks for. */
export class Dealing {
  private readonly dealer: Dealer;
  private stocking = new AbortController();

  constructor(
    private readonly services: { readonly store: Store; readonly saves: Saves; readonly advisor: Advisor },
    private readonly panel: Panel,
    private readonly messages: Messages,
  ) {
    this.dealer = new Dealer(services.advisor);
    this.restock();
    services.store.subscribe(({ event }) => {
      if (event.type === 'opened' || (event.type === 'settings' && event.changes.deals)) this.restock();
    });
  }

  newGame(variant: VariantId = this.services.store.state.game.variant): void {
    const kind = this.services.store.state.settings.deals;
    const seed = kind === 'any' ? randomSeed() : this.dealer.take(variant, kind);
    if (seed) this.open(newGame({ variant, seed }));
    else if (kind !== 'any') this.findAndDeal(variant, kind);
  }

  /** A visit opens at once on a random deal, which may not be of the kind that the setting asks for. */
  async replaceStopgap(): Promise<void> {
    const { store } = this.services;
    const { game, settings } = store.state;
    if (settings.deals === 'any') return;
    await this.findAndDeal(game.variant, settings.deals);
    if (store.state.game.id !== game.id) return;
    const action = { label: 'Find one that is', run: () => this.newGame() };
    this.messages.show({ text: 'This deal is not proved winnable.', action });
  }

  dealWinnable(): void {
    this.services.store.dispatch({ type: 'settings', changes: { deals: 'winnable' } });
    this.newGame();
  }

  open(game: Game): void {
    this.services.store.dispatch({ type: 'open', game });
  }

  /** From the deal again. An unfinished game is restarted, so that it counts once and keeps its moves for Redo. */
  async playAgain(deal: Deal & { readonly id: string }): Promise<void> {
    const game = await this.services.saves.loadGame(deal.id);
    const isUnfinished = game && !game.win && !game.fromLink;
    this.open(isUnfinished ? game : newGame(deal));
    if (isUnfinished) this.services.store.dispatch({ type: 'restart' });
  }

  /** For when no deal was ready: the player waits, and may cancel. */
  private async findAndDeal(variant: VariantId, kind: DealKind): Promise<void> {
    this.stocking.abort();
    const signal = this.panel.open();
    const report = this.panel.showSearch(`Finding ${kind === 'easy' ? 'an' : 'a'} ${kind} deal…`);
    const onProgress = (tried: number): void => report(`${counted(tried, 'deal')} tried`);
    const found = await this.services.advisor.findDeal(variant, kind, { signal, onProgress }).catch(() => undefined);
    if (signal.aborted) return this.restock();

    this.open(newGame({ variant, seed: found ?? randomSeed() }));
    if (!found) this.messages.show({ text: `${UNAVAILABLE}, so this deal is not proved winnable.` });
  }

  private restock(): void {
    const { game, settings } = this.services.store.state;
    this.stocking.abort();
    this.stocking = new AbortController();
    // A failure shows when a deal is asked for; there is no need to say so sooner.
    if (settings.deals !== 'any') this.dealer.stock(game.variant, settings.deals, this.stocking.signal).catch(() => {});
  }
}
