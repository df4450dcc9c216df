import RANKS from '../../../assets/ranks.json';
import type { Suit } from '../../engine/card';
import { fill, type Pen, placed } from './pen';

/** Each is 100 tall, centred on the origin. */
const PIPS: Record<Suit, string> = {
  C: 'M-13-7A23.5 23.5 0 1 1 13-7A23.5 23.5 0 1 1 4 22Q5 42 18 50H-18Q-5 42-4 22A23.5 23.5 0 1 1-13-7Z',
  S: 'M0-50C13-28 44-13 44 12C44 35 15 41 4 22Q5 42 17 50H-17Q-5 42-4 22C-15 41-44 35-44 12C-44-13-13-28 0-50Z',
  H: 'M0 50C-12 28-48 6-48-22C-48-53-9-57 0-26C9-57 48-53 48-22C48 6 12 28 0 50Z',
  D: 'M0-51Q18-22 41 0Q18 22 0 51Q-18 22-41 0Q-18-22 0-51Z',
};

const paths = new Map<string, Path2D>();

function parsed(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Centred on (x, y). A negative height turns it upside down. */
export function paintPip(pen: Pen, suit: Suit, x: number, y: number, height: number, ink: string): void {
  placed(pen, x, y, height / 100, () => fill(pen, parsed(PIPS[suit]), ink));
}

/** Centred on `x`, unless that would take it left of `limit`. */
export function paintRank(
  pen: Pen,
  rank: number,
  x: number,
  top: number,
  height: number,
  ink: string,
  limit = 0,
): void {
  const label = RANKS[rank - 1];
  if (!label) throw new RangeError(`No card has rank ${rank}.`);
  const left = Math.max(limit, x - (label.width * height) / 200);
  placed(pen, left, top, height / 100, () => fill(pen, parsed(label.path), ink));
}
