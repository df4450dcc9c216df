import type { BadLink } from '../engine/bad-link';
import { decodeBoard } from '../engine/board';
import type { Deal } from '../engine/deal';
import type { Move } from '../engine/move';
import { formatMoves, replay, type Step } from '../engine/notation';
import { failure, type Outcome, success } from '../engine/outcome';
import { microsoftSeed } from '../engine/shuffle';
import type { VariantId } from '../engine/variant';
import { DEFAULT_VARIANT, dealPosition, variantOf } from '../variants';
import { findLabel, NUMBER_SIGN } from './find-label';
import { findLink, type Mention } from './find-link';
import { parseDealNumber } from './numbers';
import { oneLine, percentDecoded } from './plain-text';
import { parseVariant } from './variant-names';

const MOST_MOVES_IN_A_LINK = 5000;
/** Room for the most moves, however they were encoded on their way. */
const LONGEST_TEXT = 200_000;
const TOO_LONG = failure<BadLink>({ kind: 'too-long', moves: MOST_MOVES_IN_A_LINK, characters: LONGEST_TEXT });

export interface LinkToDeal {
  readonly deal: Deal;
  readonly steps: readonly Step[];
  /** The position is to be solved, not played on from. */
  readonly isPuzzle?: true;
}

/** What a link asks for: a deal, perhaps with moves played; or any game, perhaps of one variant. */
export type Link = LinkToDeal | { readonly deal?: undefined; readonly variant?: VariantId };

export function formatQuery({ seed, variant, board }: Deal, moves: readonly Move[] = []): string {
  const deal = board ? `variant=${variant}&board=${board}` : `seed=${seed}&variant=${variant}`;
  return `?${deal}${moves.length > 0 ? `&moves=${formatMoves(moves)}` : ''}`;
}

export function formatPuzzleQuery(deal: Deal, moves: readonly string[]): string {
  return `${formatQuery(deal)}&puzzle=1&moves=${moves.join('.')}`;
}

export function formatLink(page: string, deal: Deal, moves: readonly Move[] = []): Outcome<string, BadLink> {
  return moves.length > MOST_MOVES_IN_A_LINK ? tooManyMoves(moves.length) : success(page + formatQuery(deal, moves));
}

/** Reads the page's own address, which need not name a deal. */
export function parseLink(address: string): Outcome<Link, BadLink> {
  const found = address.length > LONGEST_TEXT ? TOO_LONG : findLink(address);
  return found.ok ? linkOf(found.value ?? {}, DEFAULT_VARIANT) : found;
}

/** Reads what someone typed or pasted to name a deal. A number alone is a deal of `variant`. */
export function parseEntry(text: string, variant: VariantId, parse = parseVariant): Outcome<Link, BadLink> {
  const found = findMention(text, parse);
  return found.ok ? linkOf(found.value, variant) : found;
}

/** Finds a link, a label such as `Russian #123`, or a number. */
export function findMention(text: string, parse = parseVariant): Outcome<Mention, BadLink> {
  const link = text.length > LONGEST_TEXT ? TOO_LONG : findLink(text);
  if (!link.ok) return link;
  if (link.value?.number || link.value?.board) return success(link.value);
  if (!/:\/\/|=/.test(text)) return findLabel(oneLine(percentDecoded(text)), parse, false);

  // The address names no deal, but a label beside it may.
  const words = oneLine(text)
    .split(' ')
    .filter((word) => !/:\/\/|=/.test(word));
  const [prose, variant] = [words.join(' '), link.value?.variant];
  const hasLabel = NUMBER_SIGN.test(prose) || parseDealNumber(words[0] ?? '').ok;
  if (!hasLabel) return variant ? success({ variant }) : failure({ kind: 'no-deal' });
  const label = findLabel(prose, parse, variant !== undefined);
  if (!label.ok || !variant) return label;
  return (label.value.variant ?? variant) === variant
    ? success({ ...label.value, variant })
    : failure({ kind: 'two-games' });
}

/** Deals the cards and plays the moves. `fallback` is the variant if the text named none. */
function linkOf(mention: Mention, fallback: VariantId): Outcome<Link, BadLink> {
  const { variant, number, board, moves = [], isPuzzle } = mention;
  if (!number && !board) return success({ variant });
  const rules = variantOf(variant ?? fallback);
  if (board && !decodeBoard(rules, board).ok) return failure({ kind: 'bad-board' });
  const seed = number?.isMicrosoft ? microsoftSeed(rules, number.seed) : (number?.seed ?? '');
  if (seed === undefined) return failure({ kind: 'other-shuffle', text: number?.seed ?? '' });
  const deal = { variant: rules.id, seed, ...(board && { board }) };
  if (moves.length > MOST_MOVES_IN_A_LINK) return tooManyMoves(moves.length);
  const steps = moves.length > 0 ? replay(dealPosition(deal), moves) : success([]);
  return steps.ok ? success({ deal, steps: steps.value, isPuzzle }) : failure({ kind: 'bad-move', line: steps.error });
}

function tooManyMoves(count: number): Outcome<never, BadLink> {
  return failure({ kind: 'too-many-moves', count, most: MOST_MOVES_IN_A_LINK });
}
