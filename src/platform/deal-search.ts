import type { VariantId } from '../engine/variant';
import { dealSearchNote } from './storage/web-storage';

export function noteDealSearch(variant: VariantId | undefined): void {
  dealSearchNote.write(variant ? { variant } : undefined);
}

/** The variant whose deal this tab was looking for when its last page ended. It is told only once. */
export function takeDealSearch(): VariantId | undefined {
  const { value } = dealSearchNote.read();
  dealSearchNote.write();
  return value?.variant;
}
