import type { Advice, DealKind, Knot, SearchOptions, Solution } from '../../engine/advice';
import type { KnownPosition, Position } from '../../engine/position';
import type { VariantId } from '../../engine/variant';

/** The solver as the page sees it. A call rejects when it is cancelled or the worker has failed. */
export interface Advisor {
  advise(position: KnownPosition): Promise<Advice>;
  solve(position: Position, nodes: number, options?: SearchOptions): Promise<Solution>;
  knot(position: Position): Promise<Knot | undefined>;
  /** Resolves to a deal number. */
  findDeal(variant: VariantId, kind: DealKind, options?: SearchOptions): Promise<string>;
}
