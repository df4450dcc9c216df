import { failure, type Outcome, quote, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import type { Mention } from './find-link';
import { parseDealNumber } from './numbers';
import { plainText, trimPunctuation } from './plain-text';
import { parseVariant } from './variant-names';

/** No variant's name has more words than this, nor any number more groups. */
const MOST_WORDS = 8;

/** `#`, or words that stand for it, before a number. */
const NUMBER_SIGN = /(?:\b(?:deal|game|number|seed|no)\b[.:]? ?){1,2}#? ?(?=(?:ms)?\d)|# ?(?=(?:ms)?\d)/i;

/** Finds a deal that is named without a link: `123`, `Russian 123`, `Can you win Klondike (draw three) #7?` */
export function findLabel(text: string): Outcome<Mention> {
  const plain = plainText(text).replace(/\s+/g, ' ').trim();
  const [before = '', after, second] = plain.split(NUMBER_SIGN);
  if (second !== undefined) return failure('There are two deal numbers in that. Use one at a time.');
  return after === undefined ? readUnsigned(plain) : readSigned(before, after);
}

/** The number follows the sign. The variant comes just before the sign, or else after the number. */
function readSigned(before: string, after: string): Outcome<Mention> {
  const words = after.split(' ');
  const firstOther = words.findIndex((word, index) => index > 0 && !/^\d/.test(word));
  const length = firstOther < 0 ? words.length : firstOther;
  const number = parseDealNumber(words.slice(0, length).join(' '));
  if (!number.ok) return number;

  const following = words.slice(length);
  const variant = variantAtEnd(before.trim().split(' ')) ?? variantAtEnd(following);
  // Other words may be a misspelt name, so the number is not taken for a deal of the game in play.
  const unread = [before, following.join(' ')].map(trimPunctuation).find((text) => text !== '');
  if (variant || unread === undefined) return success({ variant, number: number.value });
  const named = parseVariant(unread);
  return named.ok ? success({ variant: named.value, number: number.value }) : named;
}

function variantAtEnd(words: readonly string[]): VariantId | undefined {
  for (let count = MOST_WORDS; count > 0; count--) {
    const variant = parseVariant(words.slice(-count).join(' '));
    if (variant.ok) return variant.value;
  }
  return undefined;
}

/** With no sign, the text must be a number, perhaps with a name on one side, and must divide in only one way. */
function readUnsigned(text: string): Outcome<Mention> {
  const alone = parseDealNumber(text);
  if (alone.ok) return success({ number: alone.value });
  const words = text.split(' ');
  const readings = (words.length > 2 * MOST_WORDS ? [] : words).flatMap((_, index) => {
    const [left, right] = [words.slice(0, index).join(' '), words.slice(index).join(' ')];
    return [...nameAndNumber(left, right), ...nameAndNumber(right, left)];
  });
  const [reading, another] = readings;
  if (another || parseVariant(text).ok) {
    return failure(`${quote(text)} needs a deal number with # before it, such as #123.`);
  }
  return reading ? success(reading) : alone;
}

function nameAndNumber(name: string, digits: string): Mention[] {
  const [variant, number] = [parseVariant(name), parseDealNumber(digits)];
  return variant.ok && number.ok ? [{ variant: variant.value, number: number.value }] : [];
}
