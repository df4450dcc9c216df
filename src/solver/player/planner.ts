import type { Advice, Plan } from '../../engine/advice';
import { finishingLine } from '../../engine/finish';
import { isSameMove, type Move } from '../../engine/move';
import { type AnyPosition, countUnknown, isWon, type KnownPosition, type Position } from '../../engine/position';
import { showsCard } from '../../engine/progress';
import { applyMove, applyMoves, safeMoves } from '../../engine/rules';
import type { Variant, VariantId } from '../../engine/variant';
import { MOST_MOVES } from '../search/board';
import { type Calibration, calibrated, type Forecast, termsOf, UNCALIBRATED } from './calibration';
import { Chooser } from './chooser';
import { easeOf } from './ease';
import { Evaluator } from './evaluator';
import { lookAhead } from './look-ahead';
import { keyOf, Memo } from './memo';
import { Network, unpackWeights } from './network';
import { CERTAIN } from './odds';
import type { Player, Sliced } from './player';
import { secondLook } from './second-look';
import { planOf, type Tactics } from './tactics';

/** A file in `assets/weights/`, as `npm run train` writes it. */
export interface Learning {
  readonly name: string;
  readonly games: number;
  readonly calibrations: Readonly<Record<VariantId, Calibration>>;
  readonly weights: string;
}

/** The best plan with its value, or plans that are proved to win, which have none. */
interface Decision {
  readonly plans: readonly Plan[];
  readonly stuck: boolean;
  readonly value?: number;
}

/** All that is kept for one variant. */
interface Seat {
  readonly evaluator: Evaluator;
  readonly chooser: Chooser;
  readonly decisions: Memo<Decision>;
}

const WAY_OUT_NODES = 30_000;
/** A forecast plays through at most so many plans that show no card. */
const MOST_PLANS_FORESEEN = 4;
/** An estimate stays this far from 0 and 1. */
const LEAST_DOUBT = 0.001;
/** Other plans are picked from so many of the best ways. They may lose this much of the chance, and this share of it. */
const [WAYS_TO_OFFER, MOST_LOST, MOST_SHARE_LOST] = [60, 0.04, 1 / 7];

/** The player of every game that has unknown cards. docs/hints.md tells how it works. */
export class Planner implements Player {
  private readonly seats = new Map<Variant, Seat>();

  constructor(
    readonly tacticsOf: (variant: Variant) => Tactics,
    readonly learningOf: (variant: Variant) => Learning,
  ) {}

  *think(position: KnownPosition, mostPlans: number): Sliced<Advice> {
    const { plans, stuck, value } = yield* this.decide(position);
    const others = mostPlans > 1 && value !== undefined ? this.otherPlans(position, plans[0]!, mostPlans - 1) : [];
    const forecast = yield* this.forecast(position);
    const chance = typeof forecast === 'boolean' ? Number(forecast) : this.chanceOf(forecast);
    return { plans: [...plans, ...others].slice(0, mostPlans), stuck, chance };
  }

  /** Follows hints as far as the next unknown card. If the game ends before that, whether it is won. */
  *forecast(start: KnownPosition): Sliced<Forecast | boolean> {
    for (let position = start, count = 1; ; count++) {
      const { plans, value } = yield* this.decide(position);
      if (value === undefined) return plans.length > 0;
      let end = applyMoves(position, plans[0]!);
      if (count === MOST_PLANS_FORESEEN && !isWon(end)) return { position, value };
      while (!showsCard(position, end) && safeMoves(end)[0]) end = applyMove(end, safeMoves(end)[0]!);
      if (showsCard(position, end)) return { position, value };
      if (isWon(end) || finishingLine(end)) return true;
      position = end;
    }
  }

  chanceOfShowing(position: KnownPosition, move: Move): number {
    const { evaluator } = this.seatFor(position);
    const effort = evaluator.tactics.secondLook;
    const value = effort && secondLook(evaluator, position, [move], effort);
    return this.chanceOf({ position, value: value ?? valueAfter(evaluator, position, move) });
  }

  ease(start: Position): Sliced<number> {
    return easeOf(this.seatFor(start).evaluator, start);
  }

  *decide(position: KnownPosition): Sliced<Decision> {
    const { decisions } = this.seatFor(position);
    const key = keyOf(position);
    return decisions.get(key) ?? decisions.keep(key, yield* this.decideAfresh(position));
  }

  private *decideAfresh(position: KnownPosition): Sliced<Decision> {
    const { evaluator, chooser } = this.seatFor(position);
    const wins = countUnknown(position) === 0 ? evaluator.tactics.winningPlans?.(position) : undefined;
    if (wins?.length) return { plans: wins, stuck: false };
    const best = yield* chooser.bestPlan(position);
    if (best) return { plans: [best.plan], stuck: false, value: best.value };
    const plan = yield* evaluator.tactics.wayOut(position, WAY_OUT_NODES);
    if (!plan || plan === 'stuck') return { plans: [], stuck: plan === 'stuck' };
    if (evaluator.tactics.losesByWayOut) return { plans: [plan], stuck: false, value: -CERTAIN };
    const value = valueAfter(evaluator, applyMoves(position, plan.slice(0, -1)), plan.at(-1)!);
    return { plans: [plan], stuck: false, value };
  }

  /** Plans about as good as the best, each starting with a move of its own. A review would not call one a mistake. */
  private otherPlans(position: KnownPosition, best: Plan, count: number): Plan[] {
    const { evaluator } = this.seatFor(position);
    const board = evaluator.tactics.boardOf(position);
    const ways = lookAhead(evaluator, board, evaluator.tactics.effort, WAYS_TO_OFFER);
    if (!ways[0]) return [];
    const chance = this.chanceOf({ position, value: ways[0].value });
    const least = chance - Math.min(MOST_LOST, chance * MOST_SHARE_LOST);
    return ways
      .filter((way) => way === ways.find(({ path }) => path[0] === way.path[0]))
      .filter(({ value }) => this.chanceOf({ position, value }) >= least)
      .map(({ path }) => planOf(evaluator.tactics, board, position, path))
      .filter((plan): plan is Plan => plan !== undefined && !isSameMove(plan[0], best[0]))
      .slice(0, count);
  }

  private chanceOf(forecast: Forecast): number {
    const { variant } = forecast.position;
    const calibration = this.learningOf(variant).calibrations[variant.id] ?? UNCALIBRATED;
    return Math.max(LEAST_DOUBT, Math.min(calibrated(termsOf(forecast), calibration), 1 - LEAST_DOUBT));
  }

  private seatFor({ variant }: AnyPosition): Seat {
    if (!this.seats.has(variant)) {
      const tactics = this.tacticsOf(variant);
      const network = new Network(unpackWeights(this.learningOf(variant).weights, tactics.space.size));
      const evaluator = new Evaluator(tactics, network);
      this.seats.set(variant, { evaluator, chooser: new Chooser(evaluator), decisions: new Memo() });
    }
    return this.seats.get(variant)!;
  }
}

/** A position cannot hold an unknown card that was drawn, so a draw is made on the board. */
function valueAfter(evaluator: Evaluator, position: KnownPosition, move: Move): number {
  const { tactics } = evaluator;
  if (move.card) return evaluator.valueOf(tactics.boardOf(applyMove(position, move)));
  const board = tactics.boardOf(position);
  const moves = new Int32Array(MOST_MOVES);
  const isDraw = (packed: number): boolean => board.spell(packed, position).every(({ card }) => !card);
  const draw = moves.subarray(0, tactics.listMoves(board, moves)).find(isDraw);
  if (draw !== undefined) board.make(draw);
  return evaluator.valueOf(board);
}
