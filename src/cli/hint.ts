import { formatMove, formatMoves } from '../engine/notation';
import { hideUnknown, isWon, type KnownPosition } from '../engine/position';
import { legalMoves } from '../engine/rules';
import { advise } from '../solver/advise';
import { loadSolver } from '../solver/load';
import { explainPlan } from '../words/plans';
import type { Question } from './question';

export const hint: Question = async (position) => {
  const visible = hideUnknown(position);
  const { plans, stuck, chance } = advise(await loadSolver(position.variant), visible);
  const [plan] = plans;
  const reason = plan ? explainPlan(visible, plan) : explainSilence(visible, stuck);
  return {
    json: { line: plan?.map(formatMove) ?? [], reason, stuck, chance: Number(chance.toFixed(4)) },
    text: plan ? `${reason}\nPlan: ${formatMoves(plan)}` : reason,
  };
};

function explainSilence(position: KnownPosition, stuck: boolean): string {
  if (isWon(position)) return 'The game is won.';
  if (legalMoves(position).length === 0) return 'No move is legal.';
  return stuck
    ? 'Only shuffling is left: no moves turn a card up or add to the foundations.'
    : 'No way forward was found, though there may be one.';
}
