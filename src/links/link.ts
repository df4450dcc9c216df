import type { Deal } from '../engine/deal';
import type { Move } from '../engine/move';
import { counted, withCommas } from '../engine/names';
import { formatMoves, replay, type Step } from '../engine/notation';
import { failure, type Outcome, success } from '../engine/outcome';
import { usesFirstGenerator } from '../engine/shuffle';
import type { VariantId } from '../engine/variant';
import { DEFAULT_VARIANT, dealPosition, variantOf } from '../variants';
import { describeBadLine } from '../words/faults';
import { findLabel, hasLabel } from './find-label';
import { findLink, type Mention, percentDecoded } from './find-link';

const MOST_MOVES = 5000;
/** Room for the most moves, however they were encoded on their way. */
const LONGEST_TEXT = 200_000;

export interface LinkToDeal {
  readonly deal: Deal;
  readonly steps: readonly Step[];
  /** The position is to be solved, not played on from. */
  readonly isPuzzle?: true;
}

/** What a link asks for: a deal, perhaps with moves played; or any game, perhaps of one variant. */
export type Link = LinkToDeal | { readonly deal?: undefined; readonly variant?: VariantId };

export function formatQuery({ seed, variant }: Deal, moves: readonly Move[] = []): string {
  return `?seed=${seed}&variant=${variant}${moves.length > 0 ? `&moves=${formatMoves(moves)}` : ''}`;
}

export function formatPuzzleQuery(deal: Deal, moves: readonly string[]): string {
  return `${formatQuery(deal)}&puzzle=1&moves=${moves.join('.')}`;
}

export function formatLink(page: string, deal: Deal, moves: readonly Move[] = []): Outcome<string> {
  return moves.length > MOST_MOVES ? tooManyMoves(moves.length) : success(page + formatQuery(deal, moves));
}

/** Reads the page's own address, which need not name a deal. */
export function parseLink(address: string): Outcome<Link> {
  const found = address.length > LONGEST_TEXT ? tooLong() : findLink(address);
  return found.ok ? linkOf(found.value ?? {}, DEFAULT_VARIANT) : found;
}

/** Reads what someone typed or pasted to name a deal. A number alone is a deal of `variant`. */
export function parseEntry(text: string, variant: VariantId): Outcome<Link> {
  const found = findDeal(text);
  return found.ok ? linkOf(found.value, variant) : found;
}

/** Finds a link, a label such as `Russian #123`, or a number. */
export function findDeal(text: string): Outcome<Mention> {
  if (text.length > LONGEST_TEXT) return tooLong();
  const link = findLink(text);
  if (!link.ok) return link;
  if (link.value?.number) return success(link.value);

  const words = text.split(/\s/);
  const prose = words.filter((word) => !/:\/\/|=/.test(word));
  if (prose.length === words.length) return findLabel(percentDecoded(text));
  // The address names no deal, but a label beside it may.
  if (hasLabel(prose.join(' '))) return findLabel(prose.join(' '), link.value?.variant);
  return link.value?.variant
    ? success(link.value)
    : failure('There is no deal number in that. Enter a whole number, such as 123, or a link.');
}

/** Deals the cards and plays the moves. `fallback` is the variant if the text named none. */
function linkOf({ variant, number, moves = [], isPuzzle }: Mention, fallback: VariantId): Outcome<Link> {
  if (!number) return success({ variant });
  const deal = { variant: variant ?? fallback, seed: number.seed };
  if (number.isMicrosoft && !usesFirstGenerator(variantOf(deal.variant), BigInt(deal.seed))) {
    return failure(`PySolFC’s ms${deal.seed} is another deal than our ${deal.seed}, and cannot be dealt in this game.`);
  }
  if (moves.length > MOST_MOVES) return tooManyMoves(moves.length);
  const steps = moves.length > 0 ? replay(dealPosition(deal), moves) : success([]);
  return steps.ok ? success({ deal, steps: steps.value, isPuzzle }) : failure(describeBadLine(steps.error));
}

function tooManyMoves(count: number): Outcome<never> {
  return failure(`A link holds at most ${counted(MOST_MOVES, 'move')}, and this one has ${counted(count, 'move')}.`);
}

function tooLong(): Outcome<never> {
  return failure(
    `That is too long. A link holds at most ${counted(MOST_MOVES, 'move')} and ${withCommas(LONGEST_TEXT)} characters.`,
  );
}
