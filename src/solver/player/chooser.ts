import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import { gainOf, showsCard } from '../../engine/progress';
import { applyMoves } from '../../engine/rules';
import type { Evaluator } from './evaluator';
import { lookAhead } from './look-ahead';
import { keyOf, Memo } from './memo';
import type { Sliced } from './player';
import { secondLook } from './second-look';
import { planOf } from './tactics';

export interface Choice {
  readonly plan: Plan;
  readonly value: number;
}

/** A position, and the best way that one look ahead finds from it. */
interface Look extends Choice {
  readonly position: KnownPosition;
  readonly key: string;
}

/** The start of a choice's plan: as much as is played before asking again. */
interface Step extends Choice {
  readonly isLast: boolean;
}

/** What steps lead to: a plan, or else the positions of a circle, which are none if a step was lacking. */
type Walk = Choice | { readonly circle: readonly KnownPosition[] };

/**
 * Finds the best plan. A deep look ahead may see less after a move than before it, so this chooses afresh after every
 * move, as a player who asks again would. The rest of a plan is therefore the next hint, and hints cannot circle.
 */
export class Chooser {
  private readonly looks = new Memo<Look | undefined>();
  /** By the position that a plan ends in. */
  private readonly secondLooks = new Memo<number | undefined>();

  constructor(private readonly evaluator: Evaluator) {}

  *bestPlan(position: KnownPosition): Sliced<Choice | undefined> {
    const { order, secondLook } = this.evaluator.tactics;
    // A search by whole levels never loses sight of its plan.
    if (order === 'breadth-first' && !secondLook) return yield* this.look(position);
    let walk = yield* this.walk(position, this.ownStep);
    if ('circle' in walk && walk.circle.length > 0) walk = yield* this.walk(position, this.stepOutOfCircle);
    return 'plan' in walk ? walk : undefined;
  }

  private *walk(start: KnownPosition, stepFrom: (position: KnownPosition) => Sliced<Step | undefined>): Sliced<Walk> {
    const passed = new Map<string, KnownPosition>();
    let plan: Plan = [];
    for (let position = start; ; ) {
      const key = keyOf(position);
      if (passed.has(key)) return { circle: [...passed.values()].slice([...passed.keys()].indexOf(key)) };
      passed.set(key, position);
      const step = yield* stepFrom.call(this, position);
      if (!step) return { circle: [] };
      plan = [...plan, ...step.plan];
      position = applyMoves(position, step.plan);
      if ((step.isLast || showsCard(start, position)) && gainOf(start, position)) return { plan, value: step.value };
    }
  }

  private *ownStep(position: KnownPosition): Sliced<Step | undefined> {
    const look = yield* this.look(position);
    return look && firstStep(look);
  }

  /** Where a position's own steps end in a circle, it keeps to the best plan in that circle once it is on its way. */
  private *stepOutOfCircle(position: KnownPosition): Sliced<Step | undefined> {
    const walk = yield* this.walk(position, this.ownStep);
    const looks: Look[] = [];
    for (const other of 'circle' in walk ? walk.circle : []) looks.push((yield* this.look(other))!);
    const [best] = looks.sort((a, b) => b.value - a.value || a.plan.length - b.plan.length || (a.key < b.key ? -1 : 1));
    return (best && stepAlong(best, keyOf(position))) ?? (yield* this.ownStep(position));
  }

  private *look(position: KnownPosition): Sliced<Look | undefined> {
    const key = keyOf(position);
    if (this.looks.has(key)) return this.looks.get(key);
    const { tactics } = this.evaluator;
    const board = tactics.boardOf(position);
    const ways = lookAhead(this.evaluator, board, tactics.effort, tactics.secondLook?.plans ?? 1);
    const rivals = ways.filter(({ isGoal }) => isGoal === ways[0]!.isGoal);
    let best: Look | undefined;
    let bestMerit = -Infinity;
    for (const way of rivals) {
      yield;
      const plan = planOf(tactics, board, position, way.path);
      if (!plan) continue;
      const value = this.lookAgain(position, plan) ?? way.value;
      const merit = way.merit + value - way.value;
      if (merit > bestMerit) [best, bestMerit] = [{ position, key, plan, value }, merit];
    }
    return this.looks.keep(key, best);
  }

  private lookAgain(position: KnownPosition, plan: Plan): number | undefined {
    const { evaluator, secondLooks } = this;
    const effort = evaluator.tactics.secondLook;
    if (!effort) return undefined;
    const end = keyOf(applyMoves(position, plan));
    return secondLooks.has(end)
      ? secondLooks.get(end)
      : secondLooks.keep(end, secondLook(evaluator, position, plan, effort));
  }
}

/** Draws from an endless stock go with the move that they are for. */
function firstStep({ plan, value }: Choice): Step {
  const draws = plan.findIndex(({ card }) => card);
  const length = 1 + Math.max(draws, 0);
  return { plan: plan.slice(0, length), value, isLast: length === plan.length };
}

/** The step that a look's plan takes on its last time through a position, if it passes through. */
function stepAlong(look: Look, key: string): Step | undefined {
  let found: Step | undefined;
  for (let { position, plan } = look; plan.length > 0; ) {
    const step = firstStep({ plan, value: look.value });
    if (keyOf(position) === key) found = step;
    position = applyMoves(position, step.plan);
    plan = plan.slice(step.plan.length);
  }
  return found;
}
