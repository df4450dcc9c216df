import type { Size } from './box';

const CARD_RATIO = 1.4;
/** From this width a card has full pips. Below it, it has the large-index face. */
export const FULL_FACE_WIDTH = 76;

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
  const width = Math.max(Math.floor(roughWidth), 16);
  const height = Math.round(width * CARD_RATIO);
  return width < FULL_FACE_WIDTH
    ? {
        width,
        height,
        faceUp: { roomy: width * 0.85, least: Math.max(14, width * 0.32) },
        faceDown: { roomy: width * 0.24, least: 3 },
      }
    : {
        width,
        height,
        faceUp: { roomy: width * 0.4, least: width * 0.22 },
        faceDown: { roomy: width * 0.13, least: 4 },
      };
}
