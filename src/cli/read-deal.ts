import type { BadLink } from '../engine/bad-link';
import type { Outcome } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { findMention, type LinkToDeal, parseEntry } from '../links/link';
import { parseVariant } from '../links/variant-names';
import { describeBadLink } from '../words/links';
import { UsageError } from './usage-error';

function valueOrThrow<T>(outcome: Outcome<T, BadLink>): T {
  if (!outcome.ok) throw new UsageError(describeBadLink(outcome.error));
  return outcome.value;
}

export function readVariant(name: string): VariantId {
  return valueOrThrow(parseVariant(name));
}

/** The variant that is named outright, or by the links and labels given as deal numbers. They must all agree. */
export function variantNamedIn(name: string | undefined, deals: readonly string[]): VariantId | undefined {
  const outright = name === undefined ? undefined : readVariant(name);
  const named = [outright, ...deals.map((text) => valueOrThrow(findMention(text)).variant)];
  const [variant, other] = new Set(named.filter(Boolean));
  if (other) throw new UsageError(`Two variants are named, ${variant} and ${other}. Name only one.`);
  return variant;
}

/** Reads a deal number, a label or a link, as the page does. */
export function readDeal(text: string, variant: VariantId): LinkToDeal {
  const link = valueOrThrow(parseEntry(text, variant));
  if (!link.deal) throw new UsageError('The link has no deal number.');
  return link;
}
