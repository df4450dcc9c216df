import type { BadLink } from '../engine/bad-link';
import { splitMoves } from '../engine/notation';
import { failure, type Outcome, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { DEFAULT_VARIANT, VARIANTS } from '../variants';
import { type DealNumber, mayEndInCount, parseDealNumber } from './numbers';
import { oneLine, percentDecoded, plainText, trimEnding } from './plain-text';
import { parseVariant } from './variant-names';

/** What a text says of a deal, before any card is dealt or move checked. */
export interface Mention {
  readonly variant?: VariantId;
  readonly number?: DealNumber;
  /** The code of a board, in place of a number. */
  readonly board?: string;
  readonly moves?: readonly string[];
  readonly isPuzzle?: true;
}

type Reading<T> = Outcome<T, BadLink>;

/** A parameter's name is the last word before its `=`, since `&amp;` leaves `amp;` in front. */
const NAME = /(?:^|[^\w-])(seed|variant|board|moves|puzzle)$/;
/** What stands for `seed=` in a link that has a variant and lacks it: `variant=russian#123`, `&deal=123`. */
const OTHER_SEED = /(#|(^|&)(deal|game|number)=)(?=\d+\b)/i;
/** Where a link may end and the message around it go on. */
const BREAK = /[\s\]<>"|*!”»。、]|\p{Extended_Pictographic}/gu;
/** No number or name holds more breaks than this. */
const MOST_BREAKS = 12;
/** Chat puts the time after a message. */
const TIME = / \d\d?:\d\d\b.*/;
/** The start of a move, perhaps mistyped, after a space. */
const MOVE = /^ [.,]? ?(\w{1,5}-(\d+|\w)\b|[1-8a-d][1-8a-dh](v\w)?\b|\d\d?[cshd]\d*\b|s(?![\w'’]))/i;

/** Finds the link in a text, however mail and chat have treated it. Undefined if there is none. */
export function findLink(text: string): Reading<Mention | undefined> {
  const plain = plainText(text);
  // Mail scanners and search engines pass a link on encoded, as a parameter of their own.
  const isWrapped = !/seed=/i.test(plain) && /(seed|variant)%3D/i.test(plain);
  const links = (isWrapped ? percentDecoded(plain) : plain).split('?').map(parametersOf);
  const readings = links.filter((parameters) => parameters.length > 0).map(readLink);
  // Markdown and mail often give one link twice.
  return readings.find(({ ok }) => !ok) ?? agreed(readings, { kind: 'two-links' });
}

function agreed<T>([first, ...others]: readonly Reading<T>[], otherwise: BadLink): Reading<T | undefined> {
  const isAgreed = others.every((other) => JSON.stringify(other) === JSON.stringify(first));
  return isAgreed ? (first ?? success(undefined)) : failure(otherwise);
}

function parametersOf(query: string): [name: string, value: string][] {
  if (!query.includes('=')) return [];
  const labelled = /variant=/i.test(query) && !/seed/i.test(query) ? query.replace(OTHER_SEED, '&seed=') : query;
  // In `seed=#123` the number is not a fragment.
  const separated = labelled
    .replace(/(seed=)(\s|%20)*#/gi, '$1')
    .replace(/#|[\s;,](?=(seed|variant|board|moves|puzzle)=)/gi, '&');
  return [...new URLSearchParams(separated)].flatMap(([written, value]): [string, string][] => {
    const [, name] = NAME.exec(oneLine(written).toLowerCase()) ?? [];
    const isGiven = value !== '' || (name === 'seed' && /seed\s*=/i.test(query));
    return name && isGiven ? [[name, oneLine(value).replace(TIME, '')]] : [];
  });
}

function readLink(parameters: readonly [string, string][]): Reading<Mention> {
  const read = <T>(name: string, parse: (value: string) => Reading<T>): Reading<T | undefined> => {
    const readings = parameters.filter(([key]) => key === name).map(([, value]) => parse(value));
    return agreed(readings, { kind: 'two-values', text: name });
  };
  const [variant, number, moves] = [read('variant', readVariant), read('seed', readNumber), read('moves', readMoves)];
  if (!variant.ok) return variant;
  if (!number.ok) return number;
  if (!moves.ok) return moves;
  const board = read('board', (value) => success(/^[a-z\d]*/i.exec(value)?.[0]));
  if (!board.ok) return board;
  if (board.value && number.value) return failure({ kind: 'two-games' });
  if (!number.value && !board.value && moves.value?.length) return failure({ kind: 'moves-alone' });
  const isPuzzle = parameters.some(([name]) => name === 'puzzle') || undefined;
  const fallback = number.value || board.value ? DEFAULT_VARIANT : undefined;
  return success({
    variant: variant.value ?? fallback,
    number: number.value,
    board: board.value,
    moves: moves.value ?? [],
    isPuzzle,
  });
}

/** The starts of a value that the message around it may follow, the longest first. */
function startsOf(text: string): string[] {
  const starts = [...text.matchAll(BREAK)].slice(0, MOST_BREAKS).map(({ index }) => text.slice(0, index));
  return [text, ...starts.reverse()];
}

function readNumber(text: string): Reading<DealNumber> {
  const isClear = (start: string, rest = text.slice(start.length)): boolean =>
    !/^ \d+\b/.test(rest) && !mayEndInCount(start, rest);
  return parseDealNumber(startsOf(text).find((start) => isClear(start) && parseDealNumber(start).ok) ?? text);
}

function readVariant(text: string): Reading<VariantId | undefined> {
  if (trimEnding(text) === '') return success(undefined);
  // Where forms go by number, one near the break may belong to either side: "spider 2 hours ago", "spider 3 suits".
  const [, game = ''] = /^([a-z]+),? ((one|two|three|four)\b|(\w+ )?\d)/.exec(text.toLowerCase()) ?? [];
  const isNumbered = VARIANTS.some(({ id, family }) => family === game && /\d/.test(id));
  const isClear = (start: string): boolean =>
    !(isNumbered && text[start.length] === ' ' && /^\w+(,? \w+)?$/.test(start));
  return parseVariant(startsOf(text).find((start) => isClear(start) && parseVariant(start).ok) ?? text);
}

/** The list ends where words begin. In a list with spaces, one odd word before a move is a mistake, to be named. */
function readMoves(text: string): Reading<string[]> {
  const end = [...text.matchAll(BREAK)].find(({ index }) => index && !MOVE.test(text.slice(index, index + 16)))?.index;
  const [list, rest] = [text.slice(0, end), text.slice(end ?? text.length)];
  const isMistake = !list.includes('.') && /^ \S+ \w{2,5}-\w\w?([ ,.]+(\w{2,5}-\w\w?|s))*$/i.test(rest);
  return success(splitMoves(trimEnding(isMistake ? text : list)));
}
