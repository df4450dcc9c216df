import type { Grade } from '../../engine/advice';
import type { Position } from '../../engine/position';
import type { Solver } from '../solver';

/** How a deal compares with the winnable deals of its variant. */
export function gradeOf(solver: Solver, start: Position): Grade {
  const [hardBelow, easyFrom] = solver.cuts[start.variant.id]!;
  const ease = solver.ease(start);
  if (ease < hardBelow!) return 'hard';
  return ease < easyFrom! ? 'medium' : 'easy';
}
