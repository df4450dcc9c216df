import type { Assessment, Plan, SearchOptions, Signal } from '../../engine/advice';
import { finishingLine } from '../../engine/finish';
import { FOUNDATION, isSameMove, type Move } from '../../engine/move';
import { pileById } from '../../engine/pile';
import { hideUnknown, type Position } from '../../engine/position';
import { showsCard } from '../../engine/progress';
import { applyMove, legalMoves } from '../../engine/rules';
import { endOf } from '../coach/lines';
import type { Game, Turn } from '../game';
import { isSameInEffect } from '../learn/lesson';
import type { Advisor } from '../ports/advisor';
import { gradeOf, LEAST_COST, type MoveGrade, scaleOf } from './grades';
import { isInPlan, isReversible, isSafeMove } from './harmless';
import { findReason, type Reason } from './reasons';

/** One turn, judged by what the player could know then. Chances are how often following hints wins. */
export interface MoveReview {
  /** The position before the move. */
  readonly position: Position;
  readonly move: Move;
  readonly chance: number;
  /** The move that Hint gives there. */
  readonly hint?: Move;
  /** Hint's plan, which is empty if it has none. Against a move that cost something, it looks past safe moves. */
  readonly plan: Plan;
  /** The chance that the move threw away, before any card that it showed was seen. */
  readonly cost: number;
  /** What the cards that it showed then added or took. */
  readonly luck: number;
  readonly showsCard: boolean;
  /** The chance once those cards are seen. */
  readonly chanceAfter: number;
  readonly grade: MoveGrade;
  /** What the grades' thresholds were multiplied by. */
  readonly scale: number;
  /** It could have gone wrong, so it counts towards accuracy. */
  readonly isDecision: boolean;
  /** Every other move was a mistake or worse. */
  readonly isOnlyGood?: boolean;
  /** Why it was graded, if a known reason is true of it. */
  readonly reason?: Reason;
}

export interface ReviewOptions {
  readonly signal?: Signal;
  /** Leaves out the search for only good moves, which changes no figure. */
  readonly skipsCredit?: boolean;
  /** Told the moves reviewed so far, and the share of the work that is done. */
  readonly onProgress?: (moves: readonly MoveReview[], share: number) => void;
}

type Line = Pick<Game, 'start' | 'turns'>;

/** How many turns a move is given to show its point. */
const TURNS_AHEAD = 8;
/** About how much of the work is done once every move has its grade. */
const SHARE_OF_GRADING = 0.8;

/** Judges moves by the player that gives hints, and remembers what it has been told of each position. */
export class Reviewer {
  /** With the move that `after` is of, if any. */
  private readonly known = new WeakMap<Position, Assessment & { move?: Move }>();

  constructor(private readonly advisor: Pick<Advisor, 'assess'>) {}

  /** Every turn of a game, those that wait for Redo too. */
  async review(game: Line, { signal, skipsCredit, onProgress }: ReviewOptions = {}): Promise<MoveReview[]> {
    const moves: MoveReview[] = [];
    const count = game.turns.length;
    for (const index of game.turns.keys()) {
      moves.push(await this.reviewTurn(game, index, { signal }));
      onProgress?.(moves, (SHARE_OF_GRADING * moves.length) / count);
    }
    if (skipsCredit) return moves;
    for (const [index, reviewed] of moves.entries()) {
      if (!reviewed.isDecision || !(await this.isOnlyGood(reviewed, { signal }))) continue;
      moves[index] = { ...reviewed, isOnlyGood: true };
      onProgress?.(moves, SHARE_OF_GRADING + ((1 - SHARE_OF_GRADING) * index) / count);
    }
    return moves;
  }

  /** A move that need not have been played. */
  reviewMove(position: Position, move: Move, options?: SearchOptions): Promise<MoveReview> {
    const turn: Turn = { moves: [move], position: applyMove(position, move) };
    return this.reviewTurn({ start: position, turns: [turn] }, 0, options);
  }

  async reviewTurn(game: Line, index: number, options?: SearchOptions): Promise<MoveReview> {
    const position = positionAt(game, index);
    const { moves, position: after } = game.turns[index] as Turn;
    const [move] = moves;
    const { chance, plan: hinted = [] } = await this.assessAt(game, index, options);
    const chanceAfter = (await this.assessAt(game, index + 1, options)).chance;

    const known = hideUnknown(position);
    const isIdle = isSafeMove(position, move) || (moves.length === 1 && isReversible(position, move));
    const isHinted = isInPlan(known, move, hinted) || (await this.followsPlan(game, index, options));
    const drop = isIdle || isHinted || hinted.length === 0 ? 0 : await this.costOf(game, index, chance, options);
    const plan = drop > 0 ? await this.pastSafeMoves(position, hinted, options) : hinted;
    const cost = isInPlan(known, move, plan) ? 0 : drop;
    const scale = scaleOf(position.variant.id, chance);
    const grade = gradeOf(cost, scale);
    const shows = showsCard(position, after);
    const hasStake = chance >= LEAST_COST.inaccuracy * scale && !finishingLine(position);
    return {
      ...{ position, move, chance, plan, cost, chanceAfter, grade, scale },
      hint: hinted[0],
      luck: shows ? chanceAfter - (chance - cost) : 0,
      showsCard: shows,
      isDecision: grade !== 'good' || (hasStake && !isIdle && choicesAt(position).length > 1),
      reason: grade === 'good' ? undefined : findReason(known, move, plan),
    };
  }

  /** The position after `index` turns. If the next move shows a card, that is weighed in the same search. */
  assessAt(game: Line, index: number, options?: SearchOptions): Promise<Assessment> {
    const [position, move] = [positionAt(game, index), game.turns[index]?.moves[0]];
    return this.assess(position, move && showsCard(position, applyMove(position, move)) ? move : undefined, options);
  }

  private async assess(position: Position, move?: Move, options?: SearchOptions): Promise<Assessment> {
    const known = this.known.get(position);
    if (known && (!move || isSameMove(move, known.move))) return known;
    const assessment = await this.advisor.assess(hideUnknown(position), move, options);
    if (!known?.move) this.known.set(position, { ...assessment, move });
    return assessment;
  }

  /** A safe move can be made at any time, so it is seldom what was missed. It is left out where the rest does without it. */
  private async pastSafeMoves(position: Position, plan: Plan, options?: SearchOptions): Promise<Plan> {
    const [move] = plan;
    if (!move || plan.length > 1 || !isSafeMove(position, move)) return plan;
    const after = applyMove(position, move);
    if (showsCard(position, after)) return plan;
    const rest = await this.pastSafeMoves(after, (await this.assess(after, undefined, options)).plan ?? [], options);
    return rest.length > 0 && endOf(hideUnknown(position), rest) ? rest : [move, ...rest];
  }

  /** Hint carries on with a plan that has been begun, even where it would now start another. */
  private async followsPlan(game: Line, index: number, options?: SearchOptions): Promise<boolean> {
    const moves = (game.turns[index] as Turn).moves.slice(0, 1);
    for (let from = index - 1; from >= Math.max(index - TURNS_AHEAD, 0); from--) {
      moves.unshift(...(game.turns[from] as Turn).moves);
      const position = positionAt(game, from);
      const { plan = [] } = await this.assessAt(game, from, options);
      if (moves.every((move, at) => plan[at] && isSameInEffect(position, move, plan[at]))) return true;
    }
    return false;
  }

  /**
   * A move is worth the best that the game went on to reach before another card was seen. That rests on nothing hidden,
   * and it clears another order of the same moves, or a plan that Hint did not see.
   */
  private async costOf(game: Line, index: number, chance: number, options?: SearchOptions): Promise<number> {
    let [position, kept] = [positionAt(game, index), 0];
    for (const [ahead, turn] of game.turns.slice(index, index + TURNS_AHEAD).entries()) {
      for (const move of turn.moves) {
        const after = applyMove(position, move);
        if (showsCard(position, after)) {
          const showing = (await this.assess(position, move, options)).after ?? 0;
          return Math.max(chance - Math.max(kept, showing), 0);
        }
        position = after;
      }
      position = turn.position;
      kept = Math.max(kept, (await this.assessAt(game, index + ahead + 1, options)).chance);
      if (kept >= chance) break;
    }
    return Math.max(chance - kept, 0);
  }

  private async isOnlyGood({ position, move, grade, plan }: MoveReview, options?: SearchOptions): Promise<boolean> {
    const others = choicesAt(position).filter((other) => !isSameInEffect(position, other, move));
    const isHarmless = (other: Move): boolean => isInPlan(position, other, plan) || isReversible(position, other);
    // Sending a card up, or playing one sooner than draw, is too plain to praise.
    const isPlain = move.to === FOUNDATION || !others.some(({ card }) => card);
    if (grade !== 'good' || isPlain || others.some(isHarmless)) return false;
    for (const other of others) {
      const tried = await this.reviewMove(position, other, options);
      if (tried.grade === 'good' || tried.grade === 'inaccuracy') return false;
    }
    return true;
  }
}

/** The legal moves that differ in effect. Taking a card back from a foundation is seldom a real choice. */
function choicesAt(position: Position): Move[] {
  const moves = legalMoves(position).filter(({ from }) => pileById(position.piles, from)?.kind !== 'foundation');
  return moves.filter((move, at) => moves.findIndex((other) => isSameInEffect(position, other, move)) === at);
}

function positionAt({ start, turns }: Line, index: number): Position {
  return turns[index - 1]?.position ?? start;
}
