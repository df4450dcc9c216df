import { finishingLine } from '../../../src/engine/finish';
import { formatMoves } from '../../../src/engine/notation';
import { hideUnknown, isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { gainOf } from '../../../src/engine/progress';
import { applyMove, safeMoves } from '../../../src/engine/rules';
import { advise, bestPlan } from '../../../src/solver/advise';
import { play } from './lines';

/** The ways in which people follow hints. */
export const HABITS = {
  'whole plan': { firstMoveOnly: false, autoMove: false },
  'whole plan, auto-move': { firstMoveOnly: false, autoMove: true },
  'first move': { firstMoveOnly: true, autoMove: false },
  'first move, auto-move': { firstMoveOnly: true, autoMove: true },
};

const describe = (position) => JSON.stringify(positionToJson(position));

/** Throws unless the plan is legal whatever the unknown cards are, is legal as they really are, and makes progress. */
export function checkPlan(position, plan) {
  const known = hideUnknown(position);
  play(position, plan);
  if (!gainOf(known, play(known, plan))) throw new Error(`${formatMoves(plan)} gains nothing at ${describe(position)}`);
}

/** All the advice for a position, with each plan checked. */
export function checkedAdvice(solver, position) {
  const advice = advise(solver, hideUnknown(position));
  for (const plan of advice.plans) checkPlan(position, plan);
  return advice;
}

/** Follows the best hint until there is none, or Auto-finish would win. Throws at a bad plan, or on going in a circle. */
export function followHints(solver, start, { firstMoveOnly, autoMove }) {
  const positions = new Map();
  let position = start;
  let moves = 0;
  const result = (won) => ({ won, moves, end: position, positions: [...positions.values()] });
  while (!isWon(position) && !finishingLine(position)) {
    const key = describe(position);
    if (positions.has(key)) throw new Error(`Hints went in a circle at ${key}`);
    positions.set(key, position);
    const plan = bestPlan(solver, hideUnknown(position));
    if (!plan) return result(false);
    checkPlan(position, plan);
    const line = firstMoveOnly ? plan.slice(0, 1) : plan;
    moves += line.length;
    position = play(position, line);
    while (autoMove && safeMoves(position).length > 0) position = applyMove(position, safeMoves(position)[0]);
  }
  return result(true);
}
