import type { Advice, Assessment, DealKind, Knot, SearchOptions, Solution } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { KnownPosition, Position } from '../../engine/position';
import type { VariantId } from '../../engine/variant';

/** The solver as the page sees it. A call rejects when it is cancelled or the worker has failed. */
export interface Advisor {
  advise(position: KnownPosition, options?: SearchOptions): Promise<Advice>;
  /** The best plan and the chance, and with a move, the chance that it leaves. Hints and searches go before it. */
  assess(position: KnownPosition, move?: Move, options?: SearchOptions): Promise<Assessment>;
  solve(position: Position, nodes: number, options?: SearchOptions): Promise<Solution>;
  knot(position: Position): Promise<Knot | undefined>;
  /** Resolves to a deal number. */
  findDeal(variant: VariantId, kind: DealKind, options?: SearchOptions): Promise<string>;
}
