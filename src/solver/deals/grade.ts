import type { Grade } from '../../engine/advice';
import type { Position } from '../../engine/position';
import { atOnce } from '../../util/slices';
import { type Cuts, cutsOf } from '../../variants/grades';
import type { Solver } from '../solver';

/** How a deal compares with the winnable deals of its variant. Nothing, if that has no grades. */
export function gradeOf({ player }: Solver, start: Position): Grade | undefined {
  const cuts = cutsOf(start.variant.id);
  return cuts && gradeAt(atOnce(player.ease(start)), cuts);
}

export function gradeAt(ease: number, [hardBelow, easyFrom]: Cuts): Grade {
  if (ease < hardBelow!) return 'hard';
  return ease < easyFrom! ? 'medium' : 'easy';
}
