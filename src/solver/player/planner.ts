import type { Advice, Plan } from '../../engine/advice';
import { isSameMove, type Move } from '../../engine/move';
import { countUnknown, isSamePosition, isWon, type KnownPosition } from '../../engine/position';
import { gainOf, showsCard } from '../../engine/progress';
import { applyMove, applyMoves } from '../../engine/rules';
import type { Variant, VariantId } from '../../engine/variant';
import { MOST_MOVES } from '../search/board';
import { type Calibration, calibrated, termsOf, UNCALIBRATED } from './calibration';
import { Evaluator } from './evaluator';
import { lookAhead, type Way } from './look-ahead';
import { Network, unpackWeights } from './network';
import type { Player, Sliced } from './player';
import { secondLook } from './second-look';
import { type Effort, planOf, type Tactics } from './tactics';

/** A file in `assets/weights/`, as `npm run train` writes it. */
export interface Learning {
  readonly games: number;
  readonly calibrations: Readonly<Record<VariantId, Calibration>>;
  readonly weights: string;
}

/** Advice before its chance is calibrated. Its `chance` counts only if it has no value. */
export type Thought = Advice & { readonly value?: number };

interface Choice {
  readonly plan: Plan;
  readonly value: number;
}

/** If choices go round in a circle, they are made again with this many times the effort. */
const EFFORTS = [1, 3, 0.3];
/** Other plans are picked from so many of the best ways. */
const WAYS_TO_OFFER = 60;
const WAY_OUT_NODES = 30_000;
/** An estimate stays this far from 0 and 1. */
const LEAST_DOUBT = 0.001;

/** The player of every game that has unknown cards. docs/hints.md tells how it works, and why it cannot circle. */
export class Planner implements Player {
  private network: Network | undefined;
  private readonly evaluators = new Map<Variant, Evaluator>();

  constructor(
    readonly tacticsOf: (variant: Variant) => Tactics,
    private readonly learning: Learning,
  ) {}

  *think(position: KnownPosition, mostPlans: number): Sliced<Advice> {
    const { plans, stuck, chance, value } = yield* this.weigh(position, mostPlans);
    return { plans, stuck, chance: value === undefined ? chance : this.chanceAt(position, value) };
  }

  *weigh(position: KnownPosition, mostPlans: number): Sliced<Thought> {
    const evaluator = this.evaluatorOf(position.variant);
    const { tactics } = evaluator;
    const wins = countUnknown(position) === 0 ? tactics.winningPlans?.(position) : undefined;
    if (wins?.length) return { plans: wins.slice(0, mostPlans), stuck: false, chance: 1 };

    const chooser = new Chooser(evaluator);
    const best = yield* chooser.bestPlan(position);
    if (best) {
      const others = mostPlans > 1 ? otherPlans(evaluator, position, best.plan, mostPlans - 1) : [];
      const value = isWon(applyMoves(position, best.plan)) ? undefined : best.value;
      return { plans: [best.plan, ...others], stuck: false, chance: 1, value };
    }
    const plan = yield* tactics.wayOut(position, WAY_OUT_NODES);
    if (!plan || plan === 'stuck') return { plans: [], stuck: plan === 'stuck', chance: 0 };
    if (tactics.losesByWayOut) return { plans: [plan], stuck: false, chance: LEAST_DOUBT };
    const value = valueAfter(evaluator, applyMoves(position, plan.slice(0, -1)), plan.at(-1)!);
    return { plans: [plan], stuck: false, chance: 0, value };
  }

  chanceOfShowing(position: KnownPosition, move: Move): number {
    const evaluator = this.evaluatorOf(position.variant);
    const effort = evaluator.tactics.secondLook;
    const value = effort && secondLook(evaluator, position, [move], effort);
    return this.chanceAt(position, value ?? valueAfter(evaluator, position, move));
  }

  private chanceAt(position: KnownPosition, value: number): number {
    const calibration = this.learning.calibrations[position.variant.id] ?? UNCALIBRATED;
    return Math.max(LEAST_DOUBT, Math.min(calibrated(termsOf(value, position), calibration), 1 - LEAST_DOUBT));
  }

  private evaluatorOf(variant: Variant): Evaluator {
    if (!this.evaluators.has(variant)) {
      const tactics = this.tacticsOf(variant);
      this.network ??= new Network(unpackWeights(this.learning.weights, tactics.space.size));
      this.evaluators.set(variant, new Evaluator(tactics, this.network));
    }
    return this.evaluators.get(variant)!;
  }
}

/** Finds one hint. */
class Chooser {
  /** Second looks, by the position that the plan ends in. */
  private readonly looks = new Map<string, number | undefined>();

  constructor(private readonly evaluator: Evaluator) {}

  *bestPlan(position: KnownPosition): Sliced<Choice | undefined> {
    const { effort, order, secondLook } = this.evaluator.tactics;
    if (order === 'breadth-first' && !secondLook) return yield* this.choose(position, effort);
    for (const factor of EFFORTS) {
      const choice = yield* this.follow(position, { ...effort, nodes: effort.nodes * factor });
      if (choice !== 'circle') return choice;
    }
    return undefined;
  }

  /** Chooses afresh after every move, as a player who asks again would. So the rest of the plan is the next hint. */
  private *follow(start: KnownPosition, effort: Effort): Sliced<Choice | 'circle' | undefined> {
    const plan: Move[] = [];
    const passed: KnownPosition[] = [];
    for (let position = start; !passed.some((other) => isSamePosition(other, position)); ) {
      passed.push(position);
      const choice = yield* this.choose(position, effort);
      if (!choice) return plan.length === 0 ? undefined : 'circle';
      // Draws from an endless stock go with the move that they are for.
      const step = choice.plan.slice(0, 1 + Math.max(choice.plan.findIndex(isCardMove), 0));
      plan.push(...step);
      position = applyMoves(position, step);
      const isOver = step.length === choice.plan.length || showsCard(start, position);
      if (isOver && gainOf(start, position)) return { plan, value: choice.value };
    }
    return 'circle';
  }

  private *choose(position: KnownPosition, effort: Effort): Sliced<Choice | undefined> {
    const { tactics } = this.evaluator;
    const board = tactics.boardOf(position);
    const ways = lookAhead(this.evaluator, board, effort, tactics.secondLook?.plans ?? 1);
    let best: (Choice & Pick<Way, 'merit'>) | undefined;
    for (const way of ways.filter(({ isGoal }) => isGoal === ways[0]!.isGoal)) {
      yield;
      const plan = planOf(tactics, board, position, way.path);
      if (!plan) continue;
      const value = this.lookAgain(position, plan) ?? way.value;
      const merit = way.merit + value - way.value;
      if (!best || merit > best.merit) best = { plan, value, merit };
    }
    return best;
  }

  private lookAgain(position: KnownPosition, plan: Plan): number | undefined {
    const effort = this.evaluator.tactics.secondLook;
    if (!effort) return undefined;
    const end = applyMoves(position, plan)
      .piles.map(({ up }) => up.join())
      .join(' ');
    if (!this.looks.has(end)) this.looks.set(end, secondLook(this.evaluator, position, plan, effort));
    return this.looks.get(end);
  }
}

function isCardMove({ card }: Move): boolean {
  return card !== undefined;
}

/** The next best plans that each start with a move of their own. */
function otherPlans(evaluator: Evaluator, position: KnownPosition, best: Plan, count: number): Plan[] {
  const board = evaluator.tactics.boardOf(position);
  const ways = lookAhead(evaluator, board, evaluator.tactics.effort, WAYS_TO_OFFER);
  return ways
    .filter((way) => way === ways.find(({ path }) => path[0] === way.path[0]))
    .slice(0, count + 1)
    .map(({ path }) => planOf(evaluator.tactics, board, position, path))
    .filter((plan): plan is Plan => plan !== undefined && !isSameMove(plan[0], best[0]))
    .slice(0, count);
}

/** A position cannot hold an unknown card that was drawn, so a draw is made on the board. */
function valueAfter(evaluator: Evaluator, position: KnownPosition, move: Move): number {
  const { tactics } = evaluator;
  if (move.card) return evaluator.valueOf(tactics.boardOf(applyMove(position, move)));
  const board = tactics.boardOf(position);
  const moves = new Int32Array(MOST_MOVES);
  const isDraw = (packed: number): boolean => !board.spell(packed, position).some(isCardMove);
  const draw = moves.subarray(0, tactics.listMoves(board, moves)).find(isDraw);
  if (draw !== undefined) board.make(draw);
  return evaluator.valueOf(board);
}
