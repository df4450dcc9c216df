import type { Advice, DealKind, Solution } from '../engine/advice';
import type { Position, VisiblePosition } from '../engine/position';
import type { VariantId } from '../engine/variants';

/** The part of an `AbortSignal` that is needed here, where there are no DOM types. */
export interface Signal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
}

export interface Watch {
  readonly signal?: Signal;
  /** Told the nodes searched, or the deals tried, so far. */
  readonly onProgress?: (done: number) => void;
}

/** The solver as the page sees it. A call rejects when it is cancelled or the worker has failed. */
export interface Advisor {
  advise(position: VisiblePosition, signal?: Signal): Promise<Advice>;
  solve(position: Position, nodes: number, watch?: Watch): Promise<Solution>;
  /** Resolves to a deal number. */
  findDeal(variant: VariantId, kind: DealKind, watch?: Watch): Promise<string>;
}
