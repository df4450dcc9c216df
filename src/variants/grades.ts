import CUTS from '../../assets/grade-cuts.json' with { type: 'json' };
import type { DealKind } from '../engine/advice';
import type { VariantId } from '../engine/variant';

/** The two eases that cut a variant's winnable deals into thirds. */
export type Cuts = readonly number[];

/** Nothing for a variant that offers no grades. See docs/deal-grades.md. */
export function cutsOf(variant: VariantId): Cuts | undefined {
  return (CUTS as Record<VariantId, Cuts>)[variant];
}

/** A variant with no grades deals any winnable deal, and does not call it more than that. */
export function kindOnOffer(variant: VariantId, kind: DealKind): DealKind {
  return cutsOf(variant) ? kind : 'winnable';
}
