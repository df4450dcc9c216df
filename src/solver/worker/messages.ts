import type { DealKind } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { AnyPiles, Piles } from '../../engine/pile';
import type { VariantId } from '../../engine/variant';

/** A variant holds functions, which cannot be posted, so a position goes as its variant's id and its piles. */
export type Question = { readonly variant: VariantId } & (
  | { readonly type: 'advise'; readonly piles: AnyPiles }
  | { readonly type: 'assess'; readonly piles: AnyPiles; readonly move?: Move }
  | { readonly type: 'knot'; readonly piles: Piles }
  | { readonly type: 'solve'; readonly piles: Piles; readonly nodes: number }
  | { readonly type: 'findDeal'; readonly kind: DealKind }
);

/** From the page to the worker. */
export type Request = { readonly id: number } & (Question | { readonly type: 'cancel' });

/** From the worker to the page. */
export type Reply = { readonly id: number } & (
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'answer'; readonly answer: unknown }
  | { readonly type: 'failure'; readonly reason: string }
);
