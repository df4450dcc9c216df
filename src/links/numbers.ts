import type { BadLink } from '../engine/bad-link';
import { failure, type Outcome, success } from '../engine/outcome';
import { plainText, trimPunctuation } from './plain-text';

const MOST_DIGITS = 20;

const WHOLE_NUMBERS = [
  /^\d+$/,
  /^\d{1,3}([, '’_٬]\d{3})+$/,
  // With a leading zero or beside a comma, a dot is a decimal point.
  /^[1-9]\d{0,2}(\.\d{3})+$/,
  // As in India.
  /^\d{1,2}(,\d{2})+,\d{3}$/,
  // As PySolFC shows its long numbers.
  /^\d{5}([- ]\d{5}){3}$/,
];

/** The digits of a whole number, in any script and however they are grouped, without leading zeros. */
export function digitsOf(text: string): string | undefined {
  const written = plainText(text).trim();
  if (!WHOLE_NUMBERS.some((form) => form.test(written))) return undefined;
  return written.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
}

/** Whether the last group of a number could belong to the word after it instead: `12 100 moves`. */
export function mayEndInCount(number: string, rest: string): boolean {
  return / \d{3}$/.test(number) && /^ \p{L}/u.test(rest);
}

export interface DealNumber {
  readonly seed: string;
  /** Whether it had PySolFC's prefix `ms`, which asks for Microsoft's shuffle whatever the number. */
  readonly isMicrosoft: boolean;
}

/** Reads a deal number as people write it: `#123`, `00123`, `1,234,567`, `# ms123`. */
export function parseDealNumber(text: string): Outcome<DealNumber, BadLink> {
  const written = trimPunctuation(plainText(text)).replace(/^#\s*/, '');
  const number = written.replace(/^ms/i, '');
  const seed = digitsOf(number);
  if (!seed) return failure(written ? { kind: 'not-a-number', text: written } : { kind: 'no-number' });
  if (seed.length > MOST_DIGITS) return failure({ kind: 'too-many-digits', text: seed, most: MOST_DIGITS });
  return success({ seed, isMicrosoft: number !== written });
}
