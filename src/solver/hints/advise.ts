import type { Advice, Plan } from '../../engine/advice';
import { formatMove } from '../../engine/notation';
import { isWon, type VisiblePosition } from '../../engine/position';
import { finishingLine, safeMoves } from '../../engine/safety';
import { Board } from '../board';
import { disorder } from '../disorder';
import { FOUNDATION, targetOf, turnsUp } from '../packed-move';
import { Lookahead } from './lookahead';

export function advise(position: VisiblePosition): Advice {
  if (isWon(position)) return { plans: [], stuck: false };
  const finish = finishingLine(position);
  if (finish) return { plans: [finish], stuck: false };
  const board = new Board(position);
  const banked = board.onFoundations;
  const turnUps: { node: number; score: number }[] = [];
  const bankings: { node: number; score: number }[] = [];
  const lookahead: Lookahead = new Lookahead(board, (node, move) => {
    if (turnsUp(move)) turnUps.push({ node, score: -disorder(board) - 4 * lookahead.depth });
    else if (targetOf(move) === FOUNDATION && board.onFoundations > banked) {
      bankings.push({ node, score: board.onFoundations });
    }
    return !turnsUp(move);
  });
  while (!lookahead.isExhausted && lookahead.size <= (turnUps.length > 0 ? 100 : 10_000)) lookahead.deepen();
  const ranked = [turnUps, bankings].flatMap((ends) => ends.sort((a, b) => b.score - a.score));
  const byFirstMove = new Map<string, Plan>();
  for (const plan of [
    ...safeMoves(position).map((move) => [move]),
    ...ranked.map(({ node }) => lookahead.planTo(node)),
  ]) {
    if (!byFirstMove.has(formatMove(plan[0]!))) byFirstMove.set(formatMove(plan[0]!), plan);
  }
  return { plans: [...byFirstMove.values()], stuck: byFirstMove.size === 0 && lookahead.isExhausted };
}
