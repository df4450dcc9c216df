import surveyed from '../../assets/win-rates.json' with { type: 'json' };
import type { VariantId } from '../engine/variant';

/** The solver's verdicts on deals 1 to `deals`, and how many of deals 1 to `hintDeals` following hints won. */
export interface WinRates {
  readonly deals: number;
  readonly winnable: number;
  readonly lost: number;
  readonly unknown: number;
  readonly hintDeals: number;
  readonly hintWins: number;
}

/** Nothing for a variant that has not been surveyed yet. See docs/win-rates.md. */
export function winRatesOf(variant: VariantId): WinRates | undefined {
  return (surveyed as Record<VariantId, WinRates>)[variant];
}
