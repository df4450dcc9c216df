import type { DealKind } from '../../engine/advice';
import type { Position, VisiblePosition } from '../../engine/position';
import type { VariantId } from '../../engine/variants';

export type Question =
  | { readonly type: 'advise'; readonly position: VisiblePosition }
  | { readonly type: 'solve'; readonly position: Position; readonly nodes: number }
  | { readonly type: 'findDeal'; readonly variant: VariantId; readonly kind: DealKind };

/** From the page to the worker. */
export type Request = { readonly id: number } & (Question | { readonly type: 'cancel' });

/** From the worker to the page. */
export type Reply = { readonly id: number } & (
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'answer'; readonly answer: unknown }
  | { readonly type: 'failure'; readonly reason: string }
);
