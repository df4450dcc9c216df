import type { BadLink } from '../engine/bad-link';
import { failure, type Outcome, success } from '../engine/outcome';
import type { Mention } from './find-link';
import { mayEndInCount, parseDealNumber } from './numbers';
import { trimPunctuation } from './plain-text';
import type { VariantParser } from './variant-names';

/** No variant's name has more words than this, nor any number more groups. */
const MOST_WORDS = 8;
/** `#`, or words that stand for it, before a number. */
export const NUMBER_SIGN = /(?:\b(?:deal|game|number|seed|no)\b[.:]? ?){1,2}#? ?(?=(?:ms)?\d)|# ?(?=(?:ms)?\d)/i;
/** A word, and any further groups of digits that it runs into. */
const NUMBER = /^(\S*\d (?=\d))*\S+/;

/** Finds a deal that is named in words: `123`, `Russian 123`, `Can you win Klondike (draw three) #7?` */
export function findLabel(text: string, parse: VariantParser, hasLink: boolean): Outcome<Mention, BadLink> {
  const [before = '', after, second] = text.split(NUMBER_SIGN);
  if (second !== undefined) return failure({ kind: 'two-numbers' });
  if (after === undefined) return readUnsigned(text, parse);
  const [digits = ''] = NUMBER.exec(after) ?? [];
  const number = parseDealNumber(digits);
  if (!number.ok) return number;

  const [leading, following] = [before.trim().split(' '), after.slice(digits.length).split(' ').slice(1)];
  const rest = following.join(' ');
  if (mayEndInCount(digits, ` ${rest}`) && !parse(rest).ok) return failure({ kind: 'one-or-two', text: digits });
  // The number may split the name: `Spider #7 (2 suits)`. One word after it is too few: `Spider #7 two days ago`.
  const around = following.length < 2 ? [] : endings([...leading, ...following.slice(0, 2)]).slice(0, -2);
  const name = [...around, ...endings(leading), ...endings(following)].find((words) => parse(words).ok);
  // Other words may be a misspelt name, so the number is not taken for a deal of the game in play.
  const unread = hasLink ? undefined : [before, rest].map(trimPunctuation).find(Boolean);
  const written = name ?? unread;
  const variant = written ? parse(written) : success(undefined);
  return variant.ok ? success({ variant: variant.value, number: number.value }) : variant;
}

/** The longest first. */
function endings(words: readonly string[]): string[] {
  return words.slice(-MOST_WORDS).map((_, index, last) => last.slice(index).join(' '));
}

/** With no sign, the text must be a number, perhaps with a name on one side, and must divide in only one way. */
function readUnsigned(text: string, parse: VariantParser): Outcome<Mention, BadLink> {
  const alone = parseDealNumber(text);
  if (alone.ok) return success({ number: alone.value });
  const read = (name: string, digits: string): Mention[] => {
    const [variant, number] = [parse(name), parseDealNumber(digits)];
    return variant.ok && number.ok ? [{ variant: variant.value, number: number.value }] : [];
  };
  const words = text.split(' ');
  const [reading, another] = (words.length > 2 * MOST_WORDS ? [] : words).flatMap((_, index) => {
    const [left, right] = [words.slice(0, index).join(' '), words.slice(index).join(' ')];
    return [...read(left, right), ...read(right, left)];
  });
  if (another || parse(text).ok) return failure({ kind: 'needs-sign', text });
  return reading ? success(reading) : alone;
}
