import type { VariantId } from '../engine/variant';
import { VARIANT_IDS } from '../variants';
import { WebStorage } from './storage/web-storage';

const KEY = 'deal-search';
const session = new WebStorage('sessionStorage');

export function noteDealSearch(variant: VariantId | undefined): void {
  if (variant) session.put(KEY, variant);
  else session.delete(KEY);
}

/** The variant whose deal this tab was looking for when its last page ended. It is told only once. */
export function takeDealSearch(): VariantId | undefined {
  const variant = VARIANT_IDS.find((id) => id === session.text(KEY));
  session.delete(KEY);
  return variant;
}
