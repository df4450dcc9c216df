import { type Board, checked } from '../engine/board';
import { failure, type Outcome } from '../engine/outcome';
import type { Variant } from '../engine/variant';
import { plainText } from '../links/plain-text';
import { parseVariant } from '../links/variant-names';
import { variantOf } from '../variants';
import { readJson } from './json';
import { type BadBoard, Refusal } from './problem';
import { readText } from './text';

/** In characters. A position of two decks, as deeply indented JSON, takes under a tenth of it. */
export const LONGEST_BOARD = 100_000;

/** More cards than a link or a label could hold by chance, apart from moves. */
const CARDS = /(?:(?:10|[2-9TJQKA]) ?[CSHD♠-♧❤])(?![-_\d]*[-_])/gi;
const FEWEST_CARDS = 8;

/** Whether text is meant as a board, and not as a deal number, a label or a link. */
export function looksLikeBoard(text: string): boolean {
  if (/[?&](seed|board)=/i.test(text)) return false;
  return (
    text.includes('"columns"') || (text.match(CARDS)?.length ?? 0) >= FEWEST_CARDS || /\b[CSHD]-[2-9TJQK]\b/.test(text)
  );
}

/**
 * The one reader of boards, for the page and the command line. It takes text or JSON. The board is of `usual`, unless
 * its JSON or its title names another variant.
 */
export function readBoard(written: string, usual?: Variant): Outcome<Board, BadBoard> {
  if (written.length > LONGEST_BOARD) return failure({ kind: 'too-long', most: LONGEST_BOARD });
  const text = plainText(written);
  if (!/\{\s*["“]/.test(text)) return attempt(() => readText(needed(variantInTitle(text, usual)), text));
  return attempt(() => {
    const json = parseJson(text);
    const named = typeof json.variant === 'string' ? parseVariant(json.variant) : undefined;
    if (named?.ok === false) throw new Refusal({ kind: 'no-such-variant', written: String(json.variant) });
    return readJson(needed(named ? variantOf(named.value) : usual), json);
  });
}

/** For JSON that is parsed already. */
export function readBoardJson(variant: Variant, json: object): Outcome<Board, BadBoard> {
  return attempt(() => readJson(variant, { ...json }));
}

function attempt(read: () => Board): Outcome<Board, BadBoard> {
  try {
    return checked(read());
  } catch (error) {
    if (error instanceof Refusal) return failure(error.problem);
    throw error;
  }
}

function needed(variant: Variant | undefined): Variant {
  if (!variant) throw new Refusal({ kind: 'no-variant' });
  return variant;
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[“”]/g, '"'));
  } catch {
    throw new Refusal({ kind: 'not-json' });
  }
}

function variantInTitle(text: string, usual?: Variant): Variant | undefined {
  const [title = ''] = text.trim().split(/[\n\r#:]/, 1);
  const named = parseVariant(title);
  if (!named.ok) return usual;
  // "Spider" over a board does not say how many suits.
  const isOnlyFamily = title.toLowerCase().replace('solitaire', '').trim() === usual?.family;
  return isOnlyFamily ? usual : variantOf(named.value);
}
