import { countUnknown, type KnownPosition } from '../../engine/position';
import { chanceOf } from './odds';

/** A position, and the value of the plan that is followed from it. */
export interface Forecast {
  readonly position: KnownPosition;
  readonly value: number;
}

/** A factor for each of `termsOf`. Their sum is the log odds that following hints wins. */
export type Calibration = readonly number[];

export const UNCALIBRATED: Calibration = [0, 1, 0, 0];

/** Hints look further than training does, which gains the most while much is still unknown. */
export function termsOf({ position, value }: Forecast): number[] {
  const unknown = countUnknown(position) / position.variant.deck.length;
  return [1, value, unknown, value * unknown];
}

export function calibrated(terms: readonly number[], calibration: Calibration): number {
  return chanceOf(terms.reduce((sum, term, at) => sum + term * calibration[at]!, 0));
}
