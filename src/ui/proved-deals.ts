import { plural, select, t } from '@lingui/core/macro';
import type { DealKind } from '../engine/advice';
import type { VariantId } from '../engine/variant';
import { ReadyDeals } from '../game/coach/ready-deals';
import { type Game, newGame } from '../game/game';
import type { Advisor } from '../game/ports/advisor';
import type { Device } from '../game/ports/device';
import { randomGame } from '../game/random-game';
import type { Store } from '../game/store';
import { kindOnOffer } from '../variants/grades';
import type { Panel } from './coach/panel';
import type { Messages } from './messages';

/** Deals games that are proved winnable: at once if one is ready, and otherwise after a search. */
export class ProvedDeals {
  /** The variant of the deal that the player is waiting for. */
  wanted: VariantId | undefined;
  private readonly ready: ReadyDeals;
  private refilling = new AbortController();

  constructor(
    private readonly services: { readonly store: Store; readonly advisor: Advisor; readonly device: Device },
    private readonly panel: Panel,
    private readonly messages: Messages,
  ) {
    this.ready = new ReadyDeals(services.advisor);
  }

  deal(variant: VariantId, asked: DealKind): void {
    const kind = kindOnOffer(variant, asked);
    const seed = this.ready.take(variant, kind);
    if (seed) this.open(newGame({ variant, seed, grade: kind }));
    else void this.findAndDeal(variant, kind);
  }

  /** For when no deal was ready: the player waits, and may cancel. */
  async findAndDeal(variant: VariantId, asked: DealKind): Promise<void> {
    const kind = kindOnOffer(variant, asked);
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

  /** Looks ahead for the deals that the setting asks for. */
  refill(): void {
    const { game, settings } = this.services.store.state;
    this.refilling.abort();
    this.refilling = new AbortController();
    // A failure shows when a deal is asked for; there is no need to say so sooner.
    if (settings.deals !== 'any')
      this.ready.refill(game.variant, settings.deals, this.refilling.signal).catch(() => {});
  }

  private want(variant: VariantId | undefined): void {
    this.wanted = variant;
    this.services.device.noteDealSearch(variant);
  }

  private open(game: Game): void {
    this.services.store.dispatch({ type: 'open', game });
  }
}
