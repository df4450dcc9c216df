import { failure, type Outcome, quote, success } from './outcome';
import type { VariantId } from './variant';

export interface Deal {
  readonly variant: VariantId;
  /** The deal number in decimal digits, since it can be too large for a `number`. */
  readonly seed: string;
}

const MOST_DIGITS = 20;
const LARGEST_RANDOM_SEED = 999_999_999;

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.variant === b.variant && a.seed === b.seed;
}

export function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * LARGEST_RANDOM_SEED));
}

/** Reads a deal number as people write it: `#123`, `00123`, `1,234,567`, `1 234 567`, full-width digits. */
export function parseSeed(text: string): Outcome<string> {
  const written = text.normalize('NFKC').trim().replace(/^#\s*/, '');
  if (written === '') return failure('The deal number is missing.');
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(written)) {
    return failure(`${quote(written)} is not a deal number. A deal number is a whole number, such as 123.`);
  }
  const seed = written.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  if (seed.length > MOST_DIGITS) {
    return failure(`${quote(seed)} has ${seed.length} digits, but a deal number has at most ${MOST_DIGITS}.`);
  }
  return success(seed);
}
