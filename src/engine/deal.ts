import type { VariantId } from './variant';

export interface Deal {
  readonly variant: VariantId;
  /** The deal number in decimal digits, since it can be too large for a `number`. FreeCell Pro's have `ms` in front. */
  readonly seed: string;
  /** The code of a board that the player entered. It has no deal number, so `seed` is empty. */
  readonly board?: string;
}

const LARGEST_RANDOM_SEED = 999_999_999;

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.variant === b.variant && a.seed === b.seed && a.board === b.board;
}

export function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * LARGEST_RANDOM_SEED));
}
