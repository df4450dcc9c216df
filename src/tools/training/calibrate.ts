import { finishingLine } from '../../engine/finish';
import { hideUnknown, isWon, type Position } from '../../engine/position';
import { applyMove, applyMoves, safeMoves } from '../../engine/rules';
import { type Calibration, calibrated, termsOf, UNCALIBRATED } from '../../solver/player/calibration';
import type { Planner } from '../../solver/player/planner';
import { atOnce } from '../../util/slices';
import { slip } from './careless';

/** What the shipped player made of each position since its last slip, and how the game ended. */
export interface Forecasts {
  readonly terms: readonly (readonly number[])[];
  readonly won: boolean;
}

/** Holds the factors near `UNCALIBRATED` as firmly as so many games would, where the games say little. */
const RIDGE = 0.3;
const SWEEPS = 300;

export function forecastsOf(
  planner: Planner,
  start: Position,
  slipsAt: (decision: number) => boolean,
  dice: () => number,
): Forecasts {
  let terms: number[][] = [];
  for (let position = start, decision = 0; ; decision++) {
    for (let [safe] = safeMoves(position); safe; [safe] = safeMoves(position)) position = applyMove(position, safe);
    if (isWon(position) || finishingLine(position)) return { terms, won: true };
    if (slipsAt(decision)) {
      position = slip(position, dice);
      terms = [];
      continue;
    }
    const known = hideUnknown(position);
    const forecast = atOnce(planner.forecast(known));
    if (typeof forecast === 'boolean') return { terms, won: forecast };
    terms.push(termsOf(forecast));
    position = applyMoves(position, atOnce(planner.decide(known)).plans[0]!);
  }
}

/** Logistic regression, by Newton's method on one factor at a time. */
export function fitCalibration(games: readonly Forecasts[]): Calibration {
  const rows = games.flatMap(({ terms, won }) => terms.map((row) => ({ row, won })));
  const ridge = (RIDGE * rows.length) / games.length;
  const factors = [...UNCALIBRATED];
  for (let step = 0; step < SWEEPS * factors.length && rows.length > 0; step++) {
    const at = step % factors.length;
    let slope = ridge * (UNCALIBRATED[at]! - factors[at]!);
    let curve = ridge;
    for (const { row, won } of rows) {
      const chance = calibrated(row, factors);
      slope += (Number(won) - chance) * row[at]!;
      curve += chance * (1 - chance) * row[at]! ** 2;
    }
    factors[at]! += Math.max(-0.5, Math.min(slope / curve, 0.5));
  }
  return factors.map((factor) => Number(factor.toFixed(3)));
}
