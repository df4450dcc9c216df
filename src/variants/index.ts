import type { Deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { shuffledDeck } from '../engine/shuffle';
import type { Variant, VariantId } from '../engine/variant';
import { CANFIELD } from './canfield/rules';
import { FORTY_THIEVES } from './forty-thieves/rules';
import { FREECELL } from './freecell/rules';
import { KLONDIKE } from './klondike/rules';
import { SCORPION } from './scorpion/rules';
import { SPIDER } from './spider/rules';
import { YUKON } from './yukon/rules';

/** In the order of the menu. */
export const VARIANTS: readonly Variant[] = [
  ...YUKON,
  ...KLONDIKE,
  FREECELL,
  ...SPIDER,
  SCORPION,
  CANFIELD,
  FORTY_THIEVES,
];

export const VARIANT_IDS: readonly VariantId[] = VARIANTS.map(({ id }) => id);
export const DEFAULT_VARIANT: VariantId = 'yukon';

export function variantOf(id: VariantId): Variant {
  const variant = VARIANTS.find((one) => one.id === id);
  if (!variant) throw new RangeError(`There is no variant ${id}.`);
  return variant;
}

/** "Russian #123" */
export function dealLabel({ variant, seed }: Deal): string {
  return `${variantOf(variant).name} #${seed}`;
}

export function dealPosition({ variant: id, seed }: Deal): Position {
  const variant = variantOf(id);
  return { variant, piles: variant.deal(shuffledDeck(variant, BigInt(seed))) };
}
