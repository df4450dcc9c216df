import type { Grade } from '../../engine/advice';
import type { Position } from '../../engine/position';
import type { VariantId } from '../../engine/variants';
import { easeOf } from './ease';

/** The ease that cuts each variant's winnable deals into thirds. `npm run bench:grades -- --cuts` measures them. */
const CUTS: Record<VariantId, readonly [hardBelow: number, easyFrom: number]> = {
  yukon: [0.421, 0.605],
  russian: [0.55, 0.741],
  roslin: [0.658, 0.732],
  alaska: [0.258, 0.389],
  moosehide: [0.63, 0.714],
  ukrainian: [0.505, 0.71],
  brisbane: [0.666, 0.781],
};

/** How a deal compares with the winnable deals of its variant. */
export function gradeOf(start: Position): Grade {
  const [hardBelow, easyFrom] = CUTS[start.variant];
  const ease = easeOf(start);
  if (ease < hardBelow) return 'hard';
  return ease < easyFrom ? 'medium' : 'easy';
}
