import type { Face } from '../engine/card';
import { DETAILED_WIDTH } from './canvas';
import type { Look } from './look';

/** What is printed on a card's paper. A covered card has its index alone, so no part of a pip or figure shows. */
export interface Print {
  readonly face: Face;
  /** The part of the card that shows: all of it, a strip along its top, or a strip down its left side. */
  readonly part: 'whole' | 'top' | 'side';
  /** The height of the rank, in CSS px. */
  readonly index: number;
}

type Card = Pick<Look, 'width' | 'height' | 'face'>;

/** Indices are painted for strips of 14 px and for each step larger or smaller, so that few are ever needed. */
const BASE_STRIP = 14;
const STEP = 1.12;
const THINNEST_STRIP = 8;
/** The share of a strip's height that its index takes. The rest is the card's edge and a little air. */
const INDEX_SHARE = 0.78;

/** Past half the card's width, a Ten and its suit no longer fit side by side. */
function largestIndex({ width, face }: Card): number {
  if (face === 'large') return width * 0.5;
  return width < DETAILED_WIDTH ? Math.min(width * 0.46, 12 + width * 0.165) : 8 + width * 0.14;
}

/** The print with the largest index that fits in the part of the card that shows. */
export function printFor(face: Face, shown: { width: number; height: number }, card: Card): Print {
  const fitting = (strip: number): number => {
    // The small addition keeps a strip of 13.999 px from falling a step.
    const steps = Math.floor(Math.log(Math.max(strip, THINNEST_STRIP) / BASE_STRIP) / Math.log(STEP) + 0.01);
    return Math.min(BASE_STRIP * STEP ** steps * INDEX_SHARE, largestIndex(card));
  };
  if (shown.height < card.height - 1) return { face, part: 'top', index: fitting(shown.height) };
  if (shown.width < card.width - 1) return { face, part: 'side', index: fitting(shown.width) };
  return { face, part: 'whole', index: largestIndex(card) };
}
