import type { Position } from '../../engine/position';
import { applyMove, legalMoves } from '../../engine/rules';

const MOST_SLIPS = 3;

/** The position after one to three legal moves, drawn at random. */
export function slip(start: Position, dice: () => number): Position {
  let position = start;
  for (let left = 1 + (dice() % MOST_SLIPS); left > 0; left--) {
    const moves = legalMoves(position);
    if (moves.length > 0) position = applyMove(position, moves[dice() % moves.length]!);
  }
  return position;
}

/** The decisions, counted from 0, that a careless player gets wrong: one drawn at random, and a quarter of those before. */
export function carelessUntil(dice: () => number, decisions: number): (decision: number) => boolean {
  const last = dice() % decisions;
  return (decision) => decision <= last && (decision === last || dice() % 4 === 0);
}
