import type { Advice, Plan } from '../../../engine/advice';
import { isWon, type VisiblePosition } from '../../../engine/position';
import { foundationMoves, isLegal, moveGroup } from '../../../engine/rules';
import { finishingLine, safeMoves } from '../../../engine/safety';
import { Board } from '../board';
import { judgeOf } from './judge';
import { longPlans } from './long-plans';
import { type Judge, Prospects } from './prospects';
import { reachOf } from './reach';

const MOST_PLANS = 5;
/** Positions to search for a turn-up before trying for a long plan, and to search when that has failed too. */
const NEAR = 500;
const WIDE = 10_000;

/** Hints, and whether only shuffling is left. Budgets are counted in positions, so every device gives the same. */
export function advise(position: VisiblePosition): Advice {
  const plans: Plan[] = [];
  const search = searchPlans(position, judgeOf(position.variant));
  while (plans.length < MOST_PLANS) {
    const found = search.next();
    if (found.done) return { plans, stuck: found.value };
    if (plans.length === 0 || isAlternative(position, found.value, plans)) plans.push(found.value);
  }
  return { plans, stuck: false };
}

/** The first of `advise`'s plans, without the work of finding the others. */
export function bestPlan(position: VisiblePosition, judge = judgeOf(position.variant)): Plan | undefined {
  const found = searchPlans(position, judge).next();
  return found.done ? undefined : found.value;
}

/**
 * Yields plans, the best first, and returns whether the position is proved stuck.
 * Once a stage has found a plan, following it leads only to positions where that stage or an earlier one finds one.
 */
function* searchPlans(position: VisiblePosition, judge: Judge): Generator<Plan, boolean> {
  if (isWon(position)) return false;
  const finish = finishingLine(position);
  if (finish) {
    yield* [finish, ...foundationMoves(position).map((move) => [move])];
    return false;
  }
  yield* safeMoves(position).map((move) => [move]);

  const reach = reachOf(new Board(position));
  if (!reach.turnsUp && !reach.banks) return true;

  const prospects = new Prospects(position, judge);
  if (reach.turnsUp) prospects.widen(NEAR);
  const distant = prospects.hasTurnUp ? [] : longPlans(position);
  yield* distant;
  if (distant.length > 0) return false;

  prospects.widen(WIDE);
  yield* prospects.plans();
  return prospects.isBarren;
}

/** A further plan is worth offering if it starts differently, and with a move that the rest of it needs. */
function isAlternative(position: VisiblePosition, [first, ...rest]: Plan, offered: readonly Plan[]): boolean {
  if (offered.some(([move]) => move?.card === first?.card && move?.to === first?.to)) return false;
  return rest.length === 0 || !isPlayable(position, rest);
}

function isPlayable(position: VisiblePosition, [move, ...rest]: Plan): boolean {
  return !move || (isLegal(position, move) && isPlayable(moveGroup(position, move), rest));
}
