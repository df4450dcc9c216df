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
  /** From 0 to 1: how far a tall screen lets the card grow taller, and its column spread. */
  readonly stretch: number;
}

export function cardSize(roughWidth: number, stretch = 0): CardSize {
  const width = Math.max(Math.floor(roughWidth), NARROWEST_CARD);
  // Narrow cards are a little taller, for the thumb's sake, and gain the most from a stretch.
  const usual = clamp(TOUCH_SIZE, width * CARD_RATIO, width * 1.5);
  const height = Math.round(usual + stretch * width * clamp(1 - width / 64, 0.2, 0.42));
  const roomyDown = Math.max(12, width * 0.19);
  return {
    width,
    height,
    stretch,
    faceUp: {
      roomy: Math.max(
        Math.min(height * 0.64 + 4 * stretch, 38 + 12 * stretch),
        width * (0.4 + 0.2 * stretch),
        READABLE_STRIP,
      ),
      least: Math.max(width * 0.2, READABLE_STRIP),
    },
    faceDown: { roomy: roomyDown + stretch * Math.max(14, width * 0.2), least: Math.max(width * 0.04, 3) },
  };
}

/** The widest card that leaves a gap to its neighbours in lanes of this width. Narrow lanes spare the least. */
export function widthInLane(pitch: number): number {
  return pitch - Math.max(pitch * 0.055, Math.min(pitch * 0.15 - 6, pitch * 0.1));
}
