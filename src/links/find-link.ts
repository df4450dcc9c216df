import { splitMoves } from '../engine/notation';
import { failure, type Outcome, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { DEFAULT_VARIANT } from '../variants';
import { type DealNumber, mayEndInCount, parseDealNumber } from './numbers';
import { plainText, trimEnding } from './plain-text';
import { hasNumberedForms, isNumber, parseVariant } from './variant-names';

/** What a text says of a deal, before any card is dealt or move checked. */
export interface Mention {
  readonly variant?: VariantId;
  readonly number?: DealNumber;
  readonly moves?: readonly string[];
  readonly isPuzzle?: true;
}

type Parameter = readonly [name: string, value: string];

const NAMES = ['seed', 'variant', 'moves', 'puzzle'];
/** What stands for `seed=` in a link that has a variant and lacks it: `variant=russian#123`, `&deal=123`. */
const OTHER_SEED = /(#|(^|&)(deal|game|number)=)(?=\d+\b)/i;

/** Where a link may end and the message around it go on. */
const BREAK = /[\s\]<>"|*!”»。、]|\p{Extended_Pictographic}/gu;
/** No number or name holds more breaks than this. */
const MOST_BREAKS = 12;
const MOVE = /\b\w{2,5}-(\d+|\w)\b/;

/** Finds the link in a text, however mail and chat have treated it. Undefined if there is none. */
export function findLink(text: string): Outcome<Mention | undefined> {
  let found: Mention | undefined;
  for (const query of unwrap(plainText(text)).split('?')) {
    const parameters = query.includes('=') ? parametersOf(query) : [];
    if (parameters.length === 0) continue;
    const link = readParameters(parameters);
    if (!link.ok) return link;
    // Markdown and mail often give one link twice.
    if (found && JSON.stringify(found) !== JSON.stringify(link.value)) {
      return failure('There are two different links in that. Use one at a time.');
    }
    found = link.value;
  }
  return success(found);
}

/** Mail scanners and search engines pass a link on encoded, as a parameter of their own. */
function unwrap(text: string): string {
  if (/seed=/i.test(text) || !/(seed|variant)%3D/i.test(text)) return text;
  return percentDecoded(text);
}

/** Unlike `decodeURIComponent`, this lets a stray `%` be. */
export function percentDecoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get('text') ?? '';
}

function parametersOf(query: string): Parameter[] {
  const labelled = /variant=/i.test(query) && !/seed/i.test(query) ? query.replace(OTHER_SEED, '&seed=') : query;
  const separated = labelled
    // In `seed=#123` the number is not a fragment.
    .replace(/(seed=)(\s|%20)*#/gi, '$1')
    .replace(/#|[\s;,](?=(seed|variant|moves|puzzle)=)/gi, '&');
  return [...new URLSearchParams(separated)].flatMap(([written, value]): Parameter[] => {
    // The last word, since `&amp;` leaves `amp;` in front. A word with no `=` after it is only a word.
    const name =
      plainText(written)
        .trim()
        .toLowerCase()
        .split(/[^\w-]/)
        .at(-1) ?? '';
    const isGiven = value !== '' || (name === 'seed' && /seed\s*=/i.test(query));
    return NAMES.includes(name) && isGiven ? [[name, plainText(value)]] : [];
  });
}

function readParameters(parameters: readonly Parameter[]): Outcome<Mention> {
  const variant = readOne(parameters, 'variant', readVariant);
  if (!variant.ok) return variant;
  const number = readOne(parameters, 'seed', readNumber);
  if (!number.ok) return number;
  const moves = readOne(parameters, 'moves', (value) => success(readMoves(value)));
  if (!moves.ok) return moves;
  if (!number.value && moves.value?.length) return failure('The link has moves but no deal number.');
  const isPuzzle = parameters.some(([name]) => name === 'puzzle') || undefined;
  const fallback = number.value && DEFAULT_VARIANT;
  return success({ variant: variant.value ?? fallback, number: number.value, moves: moves.value ?? [], isPuzzle });
}

function readOne<T>(
  parameters: readonly Parameter[],
  name: string,
  read: (value: string) => Outcome<T>,
): Outcome<T | undefined> {
  const [first = success(undefined), ...others] = parameters.flatMap(([key, value]) =>
    key === name ? [read(value)] : [],
  );
  const isAgreed = others.every((other) => JSON.stringify(other) === JSON.stringify(first));
  return isAgreed ? first : failure(`The link has two different values for “${name}”.`);
}

function readNumber(value: string): Outcome<DealNumber> {
  return readBeforeChat(
    value,
    parseDealNumber,
    (_number, start, rest) => /^ \d/.test(rest) || mayEndInCount(start, rest),
  );
}

function readVariant(value: string): Outcome<VariantId | undefined> {
  if (trimEnding(value) === '') return success(undefined);
  return readBeforeChat(value, parseVariant, isNumberInDoubt);
}

/** A number near the break may belong to either side: "spider 2 hours ago", "spider 3 suits". */
function isNumberInDoubt(variant: VariantId, start: string, rest: string): boolean {
  if (!hasNumberedForms(variant) || !rest.startsWith(' ')) return false;
  const [, second = '', third] = start.split(' ');
  if (isNumber(second)) return third === undefined;
  const hasNumber = /\d/.test(start) || isNumber(third ?? '');
  const runsIntoNumber = /\w$/.test(start) && isNumber(rest.split(' ')[1] ?? '');
  return !hasNumber && (runsIntoNumber || /^ (\w+ )?\d/.test(rest));
}

/** Reads the longest start of `value` that can be read, and that the rest clearly does not belong to. */
function readBeforeChat<T>(
  value: string,
  read: (text: string) => Outcome<T>,
  isUnclear: (result: T, start: string, rest: string) => boolean,
): Outcome<T> {
  const text = value.trim().replace(/\s+/g, ' ');
  const whole = read(text);
  if (whole.ok) return whole;
  for (const { index } of [...text.matchAll(BREAK)].slice(0, MOST_BREAKS).reverse()) {
    const start = text.slice(0, index);
    const result = read(start);
    if (result.ok && !isUnclear(result.value, start, text.slice(index))) return result;
  }
  return whole;
}

/** The list ends at a break before ordinary words. If moves follow those, they are mistakes in it, to be named. */
function readMoves(value: string): string[] {
  const text = value.trim().replace(/\s+/g, ' ');
  const end = [...text.matchAll(BREAK)].find(
    ({ index }) => !/^ (\w*[\d-]|s\b)/i.test(text.slice(index, index + 8)),
  )?.index;
  return splitMoves(trimEnding(end && !MOVE.test(text.slice(end)) ? text.slice(0, end) : text));
}
