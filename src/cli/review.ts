import { formatMove, type Step } from '../engine/notation';
import type { Turn } from '../game/game';
import { type MoveReview, Reviewer } from '../game/review/reviewer';
import { kindOf, summarise } from '../game/review/summary';
import { assess } from '../solver/advise';
import { loadSolver } from '../solver/load';
import { sentences } from '../words/format';
import { commentOn, describeTally, formatChance, formatPoints, gradeName, headlineOf, sumUp } from '../words/review';
import type { Question } from './question';

export const review: Question = async (_position, { start, steps }) => {
  const solver = await loadSolver(start.variant);
  const reviewer = new Reviewer({ assess: async (position, move) => assess(solver, position, move) });
  const moves = await reviewer.review({ start, turns: turnsOf(steps) });
  const summary = summarise(moves);
  const { accuracy, luck, decisions } = summary;
  const comments = moves.flatMap((move, index) =>
    move.grade === 'good' ? [] : sentences(`${index + 1}.`, ...headlineOf(move), commentOn(move)),
  );
  const paragraphs = [sentences(sumUp(summary), describeTally(summary)), tableOf(moves), comments.join('\n')];
  return {
    json: { accuracy: rounded(accuracy), luck: rounded(luck), decisions, moves: moves.map(entryOf) },
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
};

/** One turn for each move given. */
function turnsOf(steps: readonly Step[]): Turn[] {
  const turns: Turn[] = [];
  for (const { move, position, isAutomatic } of steps) {
    const last = isAutomatic && turns.pop();
    turns.push({ moves: last ? [...last.moves, move] : [move], position });
  }
  return turns;
}

function entryOf(reviewed: MoveReview): object {
  const { move, chance, hint, cost, luck, grade, isOnlyGood } = reviewed;
  const best = hint ? formatMove(hint) : null;
  const reason = grade === 'good' ? undefined : kindOf(reviewed);
  const figures = { chance: rounded(chance), cost: rounded(cost), luck: rounded(luck) };
  return { move: formatMove(move), best, ...figures, grade, only: isOnlyGood, reason };
}

/** As `hint` gives its chance. */
function rounded(share: number): number {
  return Number(share.toFixed(4));
}

function tableOf(moves: readonly MoveReview[]): string {
  if (moves.length === 0) return '';
  const rows = moves.map((reviewed, index) => {
    const { move, chance, hint, cost, luck, showsCard, grade, isOnlyGood } = reviewed;
    const best = hint ? formatMove(hint) : '';
    const figures = [formatChance(chance), cost > 0 ? formatPoints(-cost) : '', showsCard ? formatPoints(luck) : ''];
    return [
      String(index + 1),
      formatMove(move),
      best,
      ...figures,
      grade !== 'good' || isOnlyGood ? gradeName(reviewed) : '',
    ];
  });
  const line = ([number = '', ...cells]: string[]): string =>
    `${number.padStart(4)}  ${cells.map((cell) => cell.padEnd(9)).join('')}`.trimEnd();
  return [['', 'Move', 'Hint', 'Chance', 'Cost', 'Luck'], ...rows].map(line).join('\n');
}
