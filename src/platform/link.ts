import { type Deal, parseSeed } from '../engine/deal';
import type { Move } from '../engine/move';
import { counted } from '../engine/names';
import { formatMoves, replay, type Step, splitMoves } from '../engine/notation';
import { failure, type Outcome, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { DEFAULT_VARIANT, dealPosition, parseVariant } from '../variants';

const MOST_MOVES = 5000;

/** What a link asks for: a deal, perhaps with moves played; or any game, perhaps of one variant. */
export type Link =
  | { readonly deal: Deal; readonly steps: readonly Step[] }
  | { readonly deal?: undefined; readonly variant?: VariantId };

export function formatQuery({ seed, variant }: Deal, moves: readonly Move[] = []): string {
  return `?seed=${seed}&variant=${variant}${moves.length > 0 ? `&moves=${formatMoves(moves)}` : ''}`;
}

export function formatLink(page: string, deal: Deal, moves: readonly Move[] = []): Outcome<string> {
  return moves.length > MOST_MOVES ? tooManyMoves(moves.length) : success(page + formatQuery(deal, moves));
}

/** Reads a link, or its query alone, as it arrives after a trip through mail and chat. */
export function parseLink(address: string): Outcome<Link> {
  const parameters = parametersOf(address);
  const [seedText, variantText] = [parameters.get('seed'), parameters.get('variant')];
  const written = splitMoves(parameters.get('moves') ?? '');

  const variant = variantText ? parseVariant(variantText) : success(undefined);
  if (!variant.ok) return variant;
  if (seedText === undefined) {
    return written.length > 0 ? failure('The link has moves but no deal number.') : success({ variant: variant.value });
  }
  const seed = parseSeed(seedText);
  if (!seed.ok) return seed;
  if (written.length > MOST_MOVES) return tooManyMoves(written.length);

  const deal = { variant: variant.value ?? DEFAULT_VARIANT, seed: seed.value };
  const steps = written.length > 0 ? replay(dealPosition(deal), written) : success([]);
  return steps.ok ? success({ deal, steps: steps.value }) : steps;
}

/** Reads the "Enter deal number" field: a pasted link, or a number of `variant`. */
export function parseEntry(text: string, variant: VariantId): Outcome<Link> {
  if (!/[=/]/.test(text)) return parseLink(`?variant=${variant}&seed=${text.replace(/[#&+]/g, encodeURIComponent)}`);
  const link = parseLink(text);
  const isEmpty = link.ok && !link.value.deal && !link.value.variant;
  return isEmpty ? failure('There is no deal number in that. Enter a whole number, such as 123, or a link.') : link;
}

function tooManyMoves(count: number): Outcome<never> {
  return failure(`A link holds at most ${counted(MOST_MOVES, 'move')}, and this one has ${counted(count, 'move')}.`);
}

function parametersOf(address: string): Map<string, string> {
  // In `seed=#123` the number is not a fragment.
  const [query = ''] = address
    .slice(address.indexOf('?') + 1)
    .replace(/(seed=)#/i, '$1')
    .split('#');
  const parameters = new Map<string, string>();
  for (const [written, value] of new URLSearchParams(query)) {
    const name = written.toLowerCase().replace(/^(amp;)+/, '');
    if (!parameters.has(name.trim())) parameters.set(name.trim(), withoutPunctuation(value));
  }
  return parameters;
}

/** The end of a sentence sticks to a link, and trackers then add their parameters after it. */
function withoutPunctuation(value: string): string {
  let end = value.length;
  while (/[.)\s]/.test(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}
