import { hideFaceDown, isWon, type Position } from '../../../engine/position';
import { applyMove } from '../../../engine/rules';
import { bestPlan } from './advise';

/** Whether playing each best plan through, with no undo, wins. */
export function winsByHints(start: Position): boolean {
  let position = start;
  for (;;) {
    const plan = bestPlan(hideFaceDown(position));
    if (!plan) return isWon(position);
    position = plan.reduce(applyMove, position);
  }
}
