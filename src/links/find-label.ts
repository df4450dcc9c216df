import { failure, type Outcome, quote, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import type { Mention } from './find-link';
import { mayEndInCount, parseDealNumber } from './numbers';
import { plainText, trimPunctuation } from './plain-text';
import { parseVariant } from './variant-names';

/** No variant's name has more words than this, nor any number more groups. */
const MOST_WORDS = 8;

/** `#`, or words that stand for it, before a number. */
const NUMBER_SIGN = /(?:\b(?:deal|game|number|seed|no)\b[.:]? ?){1,2}#? ?(?=(?:ms)?\d)|# ?(?=(?:ms)?\d)/i;
/** A word, and any further groups of digits that it runs into. */
const NUMBER = /^(\S*\d (?=\d))*\S+/;

/** Whether a text that goes with a link gives a deal number of its own. */
export function hasLabel(text: string): boolean {
  const plain = tidy(text);
  return NUMBER_SIGN.test(plain) || parseDealNumber(plain.split(' ')[0] ?? '').ok;
}

/**
 * Finds a deal that is named in words: `123`, `Russian 123`, `Can you win Klondike (draw three) #7?`
 * `linked` is the variant of a link in the same text.
 */
export function findLabel(text: string, linked?: VariantId): Outcome<Mention> {
  const plain = tidy(text);
  const [before = '', after, second] = plain.split(NUMBER_SIGN);
  if (second !== undefined) return failure('There are two deal numbers in that. Use one at a time.');
  const label = after === undefined ? readUnsigned(plain) : readSigned(before, after, linked);
  if (!label.ok || !linked) return label;
  const isAgreed = (label.value.variant ?? linked) === linked;
  return isAgreed ? success({ ...label.value, variant: linked }) : failure('That names two different games.');
}

function tidy(text: string): string {
  return plainText(text).replace(/\s+/g, ' ').trim();
}

/** The number follows the sign. The variant stands around both, just before the sign, or after the number. */
function readSigned(before: string, after: string, linked: VariantId | undefined): Outcome<Mention> {
  const [digits = ''] = NUMBER.exec(after) ?? [];
  const number = parseDealNumber(digits);
  if (!number.ok) return number;

  const [leading, following] = [before.trim().split(' '), after.slice(digits.length).split(' ').slice(1)];
  if (mayEndInCount(digits, ` ${following.join(' ')}`) && !parseVariant(following.join(' ')).ok) {
    return failure(`${quote(digits)} could be one number or two. Write the deal number without spaces.`);
  }
  const variant = variantAround(leading, following) ?? variantAtEnd(leading) ?? variantAtEnd(following) ?? linked;
  // Other words may be a misspelt name, so the number is not taken for a deal of the game in play.
  const unread = [before, following.join(' ')].map(trimPunctuation).find((text) => text !== '');
  if (variant || unread === undefined) return success({ variant, number: number.value });
  const named = parseVariant(unread);
  return named.ok ? success({ variant: named.value, number: number.value }) : named;
}

/** A name that the number splits: `Spider #7 (2 suits)`. One word after it is too few, as in `Spider #7 two days ago`. */
function variantAround(leading: readonly string[], following: readonly string[]): VariantId | undefined {
  return following.length < 2 ? undefined : variantAtEnd([...leading, ...following.slice(0, 2)], 3);
}

function variantAtEnd(words: readonly string[], fewest = 1): VariantId | undefined {
  for (let count = MOST_WORDS; count >= fewest; count--) {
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
