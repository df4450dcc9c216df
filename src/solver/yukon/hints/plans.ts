import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import { YukonBoard } from '../board';
import { DeadEndTest } from '../dead-end-test';
import { judgeOf } from './judge';
import { longPlans } from './long-plans';
import { type Judge, Prospects } from './prospects';

/** Positions to search for a turn-up before trying for a long plan, and to search when that has failed too. */
const NEAR = 500;
const WIDE = 10_000;

/**
 * Yields plans, the best first, and returns whether the position is proved stuck.
 * Once a stage has found a plan, following it leads only to positions where that stage or an earlier one finds one.
 */
export function* plans(position: KnownPosition, judge: Judge = judgeOf(position.variant.id)): Generator<Plan, boolean> {
  const test = new DeadEndTest(new YukonBoard(position));
  test.run();
  if (!test.mayTurnUp && test.banked === 0) return true;

  const prospects = new Prospects(position, judge);
  if (test.mayTurnUp) prospects.widen(NEAR);
  const distant = prospects.hasTurnUp ? [] : longPlans(position);
  yield* distant;
  if (distant.length > 0) return false;

  prospects.widen(WIDE);
  yield* prospects.plans();
  return prospects.isStuck;
}
