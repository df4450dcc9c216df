import { clamp, type Size } from './box';

const CARD_RATIO = 1.4;
export const NARROWEST_CARD = 16;
/** The least size of anything that a thumb has to hit. */
export const TOUCH_SIZE = 44;
/** The thinnest strip in which rank and suit can be read. */
export const READABLE_STRIP = 14;

/** How much of a covered card shows: as much as is pleasant, and as little as will do. */
export interface Strip {
  readonly roomy: number;
  readonly least: number;
}

export interface CardSize extends Size {
  readonly faceUp: Strip;
  readonly faceDown: Strip;
}

export function cardSize(roughWidth: number): CardSize {
  const width = Math.max(Math.floor(roughWidth), NARROWEST_CARD);
  // Narrow cards are a little taller, for the thumb's sake.
  const height = Math.round(clamp(TOUCH_SIZE, width * CARD_RATIO, width * 1.5));
  return {
    width,
    height,
    faceUp: {
      roomy: Math.max(Math.min(height * 0.64, 38), width * 0.4, READABLE_STRIP),
      least: Math.max(width * 0.2, READABLE_STRIP),
    },
    faceDown: { roomy: Math.max(Math.min(width * 0.24, 12), width * 0.13), least: Math.max(width * 0.04, 3) },
  };
}

/** The widest card that leaves a gap to its neighbours in lanes of this width. Narrow lanes spare the least. */
export function widthInLane(pitch: number): number {
  return pitch - Math.max(pitch * 0.055, Math.min(pitch * 0.15 - 6, pitch * 0.1));
}
