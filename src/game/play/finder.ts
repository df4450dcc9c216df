import { type Card, type Face, faceOf } from '../../engine/card';
import type { AnyPosition } from '../../engine/position';

export interface Neighbours {
  /** The cards that it could go on. */
  readonly hosts: readonly Face[];
  /** The cards that could go on it. */
  readonly guests: readonly Face[];
}

export function neighboursOf({ variant }: AnyPosition, card: Card): Neighbours {
  const faces = [...new Set(variant.deck.map(faceOf))];
  return {
    hosts: faces.filter((host) => variant.fits(card, host)),
    guests: faces.filter((guest) => variant.fits(guest, card)),
  };
}
