import type { Grade } from '../../engine/advice';
import type { Position } from '../../engine/position';
import type { VariantId } from '../../engine/variants';
import { easeOf } from '../yukon/ease';

/** The ease that cuts each variant's winnable deals into thirds. `npm run bench:grades -- --cuts` measures them. */
const CUTS: Record<VariantId, readonly [hardBelow: number, easyFrom: number]> = {
  yukon: [0.387, 0.528],
  russian: [0.479, 0.757],
  roslin: [0.659, 0.742],
  alaska: [0.249, 0.362],
  moosehide: [0.591, 0.708],
  ukrainian: [0.46, 0.665],
  brisbane: [0.668, 0.772],
};

/** How a deal compares with the winnable deals of its variant. */
export function gradeOf(start: Position): Grade {
  const [hardBelow, easyFrom] = CUTS[start.variant];
  const ease = easeOf(start);
  if (ease < hardBelow) return 'hard';
  return ease < easyFrom ? 'medium' : 'easy';
}
