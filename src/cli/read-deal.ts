import type { VariantId } from '../engine/variant';
import { findDeal, type LinkToDeal, parseEntry } from '../links/link';
import { parseVariant } from '../links/variant-names';
import { UsageError, valueOrThrow } from './usage-error';

/** The variant that is named outright, or by the links and labels given as deal numbers. They must all agree. */
export function variantNamedIn(name: string | undefined, deals: readonly string[]): VariantId | undefined {
  const outright = name === undefined ? undefined : valueOrThrow(parseVariant(name));
  const named = [outright, ...deals.map((text) => valueOrThrow(findDeal(text)).variant)];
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
