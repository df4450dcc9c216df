import { formatMove } from '../../engine/notation';
import { type Game, lineOf } from '../game';
import type { Mistake } from '../records/learning';
import type { ReviewSummary } from '../records/results';
import { accuracyOf, type MoveGrade } from './grades';
import type { MistakeKind } from './reasons';
import type { MoveReview } from './reviewer';

/** So that one careless game does not fill My mistakes. */
const BLUNDERS_KEPT = 3;

export function kindOf({ reason }: MoveReview): MistakeKind {
  return reason?.kind ?? 'other';
}

/** All of the change in the chance that the moves did not cost. What a card meant may only show some moves later. */
function luckOf(moves: readonly MoveReview[]): number {
  if (!moves.some(({ showsCard }) => showsCard)) return 0;
  return moves.reduce((sum, { chance, cost, chanceAfter }) => sum + chanceAfter - (chance - cost), 0);
}

export function summarise(moves: readonly MoveReview[]): ReviewSummary {
  const decisions = moves.filter(({ isDecision }) => isDecision);
  const count = (grade: MoveGrade): number => moves.filter((move) => move.grade === grade).length;
  const kinds: Record<string, number> = {};
  for (const move of moves) if (move.grade !== 'good') kinds[kindOf(move)] = (kinds[kindOf(move)] ?? 0) + 1;
  return {
    turns: moves.length,
    decisions: decisions.length,
    accuracy: accuracyOf(decisions.map(({ cost, scale }) => cost / scale)),
    luck: luckOf(moves),
    inaccuracies: count('inaccuracy'),
    mistakes: count('mistake'),
    blunders: count('blunder'),
    kinds,
  };
}

/** The turn at `index` as an entry of My mistakes. */
export function asMistake(game: Game, index: number, reviewed: MoveReview, now: number): Mistake {
  const { variant, seed, board, playedAt } = game;
  return {
    ...{ variant, seed, board },
    moves: lineOf({ ...game, cursor: index }).map(formatMove),
    played: formatMove(reviewed.move),
    answer: reviewed.plan.map(formatMove),
    turn: index + 1,
    at: playedAt ?? now,
    kind: kindOf(reviewed),
  };
}

/** The costliest blunders of a game, for My mistakes. */
export function blundersOf(game: Game, moves: readonly MoveReview[], now: number): Mistake[] {
  // A puzzle could not turn up a card that was never entered.
  if (game.start.standIns) return [];
  const blunders = [...moves.entries()].filter(([, { grade }]) => grade === 'blunder');
  const worst = blunders.sort(([, a], [, b]) => b.cost - a.cost).slice(0, BLUNDERS_KEPT);
  return worst.map(([index, reviewed]) => asMistake(game, index, reviewed, now));
}
