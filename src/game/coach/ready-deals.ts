import type { DealKind, Signal } from '../../engine/advice';
import type { VariantId } from '../../engine/variant';
import type { Advisor } from '../ports/advisor';

// Two, so that a second New game straight after the first is instant too.
const KEPT_READY = 2;

/** Keeps proved deals ready ahead of time, so that New game does not wait for the solver. */
export class ReadyDeals {
  private readonly ready = new Map<string, string[]>();

  constructor(private readonly advisor: Pick<Advisor, 'findDeal'>) {}

  /** A deal number that was found earlier, if there is one. */
  take(variant: VariantId, kind: DealKind): string | undefined {
    return this.queue(variant, kind).shift();
  }

  /** Finds deals until enough are ready, or until it is called off. */
  async refill(variant: VariantId, kind: DealKind, signal: Signal): Promise<void> {
    const queue = this.queue(variant, kind);
    while (queue.length < KEPT_READY) queue.push(await this.advisor.findDeal(variant, kind, { signal }));
  }

  private queue(variant: VariantId, kind: DealKind): string[] {
    const key = `${variant} ${kind}`;
    const queue = this.ready.get(key) ?? [];
    this.ready.set(key, queue);
    return queue;
  }
}
