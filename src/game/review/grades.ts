import type { VariantId } from '../../engine/variant';
import { winRatesOf } from '../../variants/win-rates';

export type MoveGrade = 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The chance that a move must throw away to get each grade, at full scale. These are lichess's. */
export const LEAST_COST = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 };

const FULL_SCALE_CHANCE = 0.25;
/** Below this, the evaluator's own error would be graded. */
const LEAST_SCALE = 0.2;

/** 1, unless hints seldom win this game and the present chance is small too. Smaller costs are then graded. */
export function scaleOf(variant: VariantId, chance: number): number {
  const rates = winRatesOf(variant);
  const usual = rates ? rates.hintWins / rates.hintDeals : 1;
  return Math.min(Math.max(Math.max(usual, chance) / FULL_SCALE_CHANCE, LEAST_SCALE), 1);
}

export function gradeOf(cost: number, scale: number): MoveGrade {
  const grades = ['blunder', 'mistake', 'inaccuracy'] as const;
  return grades.find((grade) => cost >= LEAST_COST[grade] * scale) ?? 'good';
}

/** lichess's curve, which gives 65% at a cost of 10 points. */
const ACCURACY_DECAY = 4.354;
/** Keeps one move that threw away everything from bringing a harmonic mean down to nothing. */
const LEAST_ACCURACY = 0.1;

/** From each decision's cost over its scale. The harmonic mean is blended in so that one blunder shows in a long game. */
export function accuracyOf(costs: readonly number[]): number {
  if (costs.length === 0) return 1;
  const each = costs.map((cost) => Math.max(Math.exp(-ACCURACY_DECAY * cost), LEAST_ACCURACY));
  const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  return (meanOf(each) + 1 / meanOf(each.map((value) => 1 / value))) / 2;
}
