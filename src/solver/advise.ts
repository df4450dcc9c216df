import type { Advice, Plan } from '../engine/advice';
import { finishingLine } from '../engine/finish';
import { isSameMove } from '../engine/move';
import { hideUnknown, isWon, type KnownPosition, type Position } from '../engine/position';
import { applyMove, applyMoves, foundationMoves, isLegal, safeMoves } from '../engine/rules';
import type { Solver } from './solver';

const MOST_PLANS = 5;

type Planner = Pick<Solver, 'plans'>;

/** Hints, and whether only shuffling is left. Budgets are counted in positions, so every device gives the same. */
export function advise(planner: Planner, position: KnownPosition): Advice {
  const plans: Plan[] = [];
  const search = searchPlans(planner, position);
  while (plans.length < MOST_PLANS) {
    const found = search.next();
    if (found.done) return { plans, stuck: found.value && plans.length === 0 };
    if (plans.length === 0 || isAlternative(position, found.value, plans)) plans.push(found.value);
  }
  return { plans, stuck: false };
}

/** The first of `advise`'s plans, without the work of finding the others. */
export function bestPlan(planner: Planner, position: KnownPosition): Plan | undefined {
  const found = searchPlans(planner, position).next();
  return found.done ? undefined : found.value;
}

/** Whether playing each best plan through, with no undo, wins. */
export function winsByHints(planner: Planner, start: Position): boolean {
  let position = start;
  for (;;) {
    const plan = bestPlan(planner, hideUnknown(position));
    if (!plan) return isWon(position);
    position = applyMoves(position, plan);
  }
}

/** In every game a certain finish comes first, then a safe move, and only then the game's own plans. */
function* searchPlans(planner: Planner, position: KnownPosition): Generator<Plan, boolean> {
  if (isWon(position)) return false;
  const finish = finishingLine(position);
  if (finish) {
    yield* [finish, ...foundationMoves(position).map((move) => [move])];
    return false;
  }
  yield* safeMoves(position).map((move) => [move]);
  return yield* planner.plans(position);
}

/** A further plan is worth offering if it starts differently, and with a move that the rest of it needs. */
function isAlternative(position: KnownPosition, [first, ...rest]: Plan, offered: readonly Plan[]): boolean {
  if (offered.some(([move]) => isSameMove(move, first))) return false;
  return rest.length === 0 || !isPlayable(position, rest);
}

function isPlayable(position: KnownPosition, [move, ...rest]: Plan): boolean {
  return !move || (isLegal(position, move) && isPlayable(applyMove(position, move), rest));
}
