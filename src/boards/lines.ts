import type { Face } from '../engine/card';
import type { PileId } from '../engine/pile';
import { faceWritten, inLetters, isUnknownCard } from './cards';
import { Refusal } from './problem';

/** A place in a line: a card, one that is not known (`null`), or a dash or an empty field that says there is none. */
export interface Place {
  readonly face: Face | null | undefined;
  readonly isFaceDown: boolean;
  /** Where it ends in the line, which tells its column when places are left blank. */
  readonly end: number;
}

export interface Line {
  readonly number: number;
  /** The pile that it names. `COLUMN` is a column with no number, and `CELLS` all the cells. */
  readonly label?: PileId;
  readonly places: readonly Place[];
  /** Whether commas or tabs show each place, the empty ones too. */
  readonly hasFields: boolean;
  /** The rank that `inspect` says the foundations start from. */
  readonly base?: string;
}

export const [COLUMN, CELLS] = [':', 'cells'];

const LABEL = /^\s*(?:(?:COL(?:UMN)?|STACK|PILE)\.?\s*)?(?:(\d\d?)\s*[:.)]|([A-DFSWR]?)\s*:)/;
const NAMED = /^\s*(FOUNDATIONS?|FOUNDS|FREE ?CELLS|CELLS|FC|STOCK|WASTE|RESERVE)\s*:/;
const NAMES: Record<string, PileId> = { FO: 'F', FR: CELLS, CE: CELLS, FC: CELLS, ST: 'S', WA: 'W', RE: 'R' };
/** As Freecell Solver writes a foundation: `H-0`, `D-A`. */
const HEIGHT = /\b([CSHD])-(10|[0AJQKT2-9])\b/g;
const FIELD_MARK = /[\t,;|]/;
const WORD =
  /(?:10|[2-9TJQKA]) ?[CSHD](?![A-Z])|(?:10|[2-9TJQKA])[CSHD](?=[TJQKA][CSHD])|\?\?|[[\]<>]|[^\s,;|"'`*[\]<>]+/g;

/** The lines that hold piles. Titles, rules, and what `inspect` prints under a board are passed over. */
export function readLines(text: string): Line[] {
  return splitLines(inLetters(text)).flatMap((line, index) => {
    if (/^\s*(LEGAL|SAFE):/.test(line)) return [];
    const heights = line.search(HEIGHT);
    if (heights < 0) return readLine(line, index + 1) ?? [];
    // Freecell Solver may put the cells before the foundations, on one line.
    const tops = [...line.matchAll(HEIGHT)].map(([, suit, rank]) => (rank === '0' ? '' : `${rank}${suit}`));
    const cells = NAMED.test(line) ? [] : [`CELLS:${line.slice(0, heights)}`];
    return [...cells, `F: ${tops.join(' ')}`].flatMap((part) => readLine(part, index + 1) ?? []);
  });
}

/** A field of one line drops line breaks, so there the labels or slashes part the piles. */
function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  if (lines.filter((line) => line.trim()).length > 1) return lines;
  if (text.includes(':')) return text.split(/\s(?=(?:\d\d?|[A-DFSWR]|[A-Z]{4,})?:)/);
  return text.split(text.includes('/') ? '/' : text.includes('|') ? '|' : ';');
}

function readLine(line: string, number: number): Line | undefined {
  const [named, labelled] = [NAMED.exec(line), LABEL.exec(line)];
  const label = named ? NAMES[(named[1] as string).slice(0, 2)] : labelled && (labelled[1] || labelled[2] || COLUMN);
  const [rest = '', base] = line.slice((named ?? labelled)?.[0].length).split(/\(BASE (\w+)\)/);
  const fields = rest.replace(/^\s*\||\|\s*$/g, '').split(FIELD_MARK);
  const hasFields = fields.length > 1;
  const words = [...(hasFields ? fields.map((field) => field.trim() || '-').join(' ') : rest).matchAll(WORD)];

  const places: Place[] = [];
  const others: string[] = [];
  let isFaceDown = false;
  for (const { 0: word, index } of words) {
    const face = isUnknownCard(word) ? null : faceWritten(word.replace(' ', ''));
    if (/^[[\]<>]$/.test(word)) isFaceDown = word === '[' || word === '<';
    else if (face !== undefined || /^(--?|\.+|__?)$/.test(word)) {
      places.push({ face, isFaceDown: isFaceDown || face === null, end: index + word.length });
    } else others.push(word);
  }
  const cards = places.filter(({ face }) => face !== undefined).length;
  // A line that is mostly cards has a mistake in it. Any other is a title.
  const [written] = others;
  if (written && (label || (cards > 0 && cards >= others.length)))
    throw new Refusal({ kind: 'not-a-card', line: number, written });
  return label || (places.length > 0 && !written)
    ? { number, label: label ?? undefined, places, hasFields, base }
    : undefined;
}

export function cardsIn({ places }: Line): Place[] {
  return places.filter(({ face }) => face !== undefined);
}
