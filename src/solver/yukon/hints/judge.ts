import type { VariantId } from '../../../engine/variant';
import type { Judge } from './prospects';
import { measure, TRAITS } from './traits';
import WEIGHTS from './weights.json' with { type: 'json' };

/** What each trait is worth in a variant, in the order of `TRAITS`. `npm run tune:hints` learns these by playing. */
export function weightsOf(variant: VariantId): Float64Array {
  const byName = (WEIGHTS as Record<VariantId, Record<string, number>>)[variant]!;
  return Float64Array.from(TRAITS, (name) => byName[name] ?? 0);
}

export function weigh(traits: Float64Array, weights: Float64Array): number {
  let score = 0;
  for (let index = 0; index < traits.length; index++) score += traits[index]! * weights[index]!;
  return score;
}

const judges = new Map<VariantId, Judge>();

export function judgeOf(variant: VariantId): Judge {
  let judge = judges.get(variant);
  if (!judge) {
    const weights = weightsOf(variant);
    judge = (board, moves) => weigh(measure(board, moves), weights);
    judges.set(variant, judge);
  }
  return judge;
}
