import type { Plan } from '../../engine/advice';
import { FOUNDATION, isSameMove, type Move, placeOf } from '../../engine/move';
import { type AnyPile, pileById } from '../../engine/pile';
import { type AnyPosition, isSamePosition, type Position } from '../../engine/position';
import { goRoundStock, showsCard } from '../../engine/progress';
import { applyMove, applyMoves, isSafe } from '../../engine/rules';
import { endOf, withoutMoves } from '../coach/lines';
import { isSameInEffect } from '../learn/lesson';

// Moves that are known to cost nothing, whatever the evaluator makes of the positions on either side.

export function isSafeMove(position: AnyPosition, move: Move): boolean {
  return move.card !== undefined && move.to === FOUNDATION && isSafe(position, move);
}

/** Whether play can come straight back: by moving the card again, or by going round the stock. */
export function isReversible(position: Position, move: Move): boolean {
  const after = applyMove(position, move);
  if (showsCard(position, after)) return false;
  if (!move.card) return [...goRoundStock(after)].some((drawn) => isSamePosition(drawn.position, position));
  const to = placeOf(pileById(position.piles, move.from) as AnyPile);
  const back = endOf(after, [{ card: move.card, from: move.to, to }]);
  return back !== undefined && isSamePosition(back, position);
}

/** Whether a move starts the plan, or is a later move of it that can as well be made first. */
export function isInPlan(position: AnyPosition, move: Move, plan: Plan): boolean {
  if (plan[0] && isSameInEffect(position, move, plan[0])) return true;
  if (!move.card || !plan.some((other) => isSameMove(other, move))) return false;
  const end = endOf(position, [move, ...withoutMoves(plan, [move])]);
  return end !== undefined && isSamePosition(end, applyMoves(position, plan));
}
