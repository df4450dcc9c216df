import type { Advice, Assessment, Plan } from '../engine/advice';
import { finishingLine } from '../engine/finish';
import { DRAW, isSameMove, type Move } from '../engine/move';
import { hasUnseenStock, hideUnknown, isWon, type KnownPosition, type Position } from '../engine/position';
import { showsCard } from '../engine/progress';
import { applyMove, applyMoves, foundationMoves, isLegal, safeMoves } from '../engine/rules';
import { atOnce } from '../util/slices';
import type { Sliced } from './player/player';
import type { Solver } from './solver';
import { overGuesses } from './unseen-stock';

const MOST_PLANS = 5;

type Adviser = Pick<Solver, 'player'>;

/** Hints, and the chance that following them wins. Budgets are counted in positions, so every device gives the same. */
export function advise(solver: Adviser, position: KnownPosition): Advice {
  return atOnce(adviseInSlices(solver, position));
}

/** In every game a certain finish comes first, then a safe move, and only then the player's own plans. */
export function* adviseInSlices(solver: Adviser, position: KnownPosition, mostPlans = MOST_PLANS): Sliced<Advice> {
  if (isWon(position)) return { plans: [], stuck: false, chance: 1 };
  if (hasUnseenStock(position)) {
    const chance = yield* overGuesses(position, (guess) => adviseInSlices(solver, guess, 1));
    return { plans: [[DRAW]], stuck: false, chance };
  }
  const finish = finishingLine(position);
  const sure = finish ? [finish, ...foundationMoves(position).map(alone)] : safeMoves(position).map(alone);
  const own = finish || sure.length >= mostPlans ? undefined : yield* solver.player.think(position, mostPlans);
  const plans: Plan[] = [];
  for (const plan of [...sure, ...(own?.plans ?? [])]) {
    if (plans.length === 0 || (plans.length < mostPlans && isAlternative(position, plan, plans))) plans.push(plan);
  }
  if (own && sure.length === 0) return { ...own, plans };
  return { plans, stuck: false, chance: finish ? 1 : yield* chanceAfter(solver, position, sure[0]![0]!) };
}

/** The best plan and the chance, without the work of finding other plans. With a move, also the chance that it leaves. */
export function* assessInSlices(solver: Adviser, position: KnownPosition, move?: Move): Sliced<Assessment> {
  const { plans, stuck, chance } = yield* adviseInSlices(solver, position, 1);
  const assessment = { plan: plans[0], stuck, chance };
  if (!move) return assessment;
  return {
    ...assessment,
    after: isSameMove(move, plans[0]?.[0]) ? chance : yield* chanceAfter(solver, position, move),
  };
}

export function assess(solver: Adviser, position: KnownPosition, move?: Move): Assessment {
  return atOnce(assessInSlices(solver, position, move));
}

export function bestPlan(solver: Adviser, position: KnownPosition): Plan | undefined {
  if (isWon(position)) return undefined;
  const sure = finishingLine(position) ?? safeMoves(position).map(alone)[0];
  return sure ?? atOnce(solver.player.think(position, 1)).plans[0];
}

/** Whether playing each best plan through, with no undo, wins. */
export function winsByHints(solver: Adviser, start: Position): boolean {
  let position = start;
  for (;;) {
    const plan = bestPlan(solver, hideUnknown(position));
    if (!plan) return isWon(position);
    position = applyMoves(position, plan);
  }
}

/** Before any card that the move shows is seen. */
function* chanceAfter(solver: Adviser, position: KnownPosition, move: Move): Sliced<number> {
  if (hasUnseenStock(position)) {
    return yield* overGuesses(position, function* (guess) {
      return { chance: yield* chanceAfter(solver, guess, move) };
    });
  }
  const next = applyMove(position, move);
  if (showsCard(position, next)) return solver.player.chanceOfShowing(position, move);
  return (yield* adviseInSlices(solver, next, 1)).chance;
}

function alone(move: Move): Plan {
  return [move];
}

/** A further plan is worth offering if it starts differently, and with a move that the rest of it needs. */
function isAlternative(position: KnownPosition, [first, ...rest]: Plan, offered: readonly Plan[]): boolean {
  if (offered.some(([move]) => isSameMove(move, first))) return false;
  return rest.length === 0 || !isPlayable(position, rest);
}

function isPlayable(position: KnownPosition, [move, ...rest]: Plan): boolean {
  return !move || (isLegal(position, move) && isPlayable(applyMove(position, move), rest));
}
