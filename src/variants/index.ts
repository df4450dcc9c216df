import { boardOfPiles, decodePiles, fillBoard } from '../engine/board';
import type { Deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { shuffledDeck } from '../engine/shuffle';
import type { Rules, Variant, VariantId } from '../engine/variant';
import { CANFIELD } from './canfield/rules';
import { FORTY_THIEVES } from './forty-thieves/rules';
import { FREECELL } from './freecell/rules';
import { KLONDIKE } from './klondike/rules';
import { SCORPION } from './scorpion/rules';
import { SPIDER } from './spider/rules';
import { YUKON } from './yukon/rules';

/** In the order of the menu. A new family does not compile until it has help, lessons and a solver too. */
const FAMILIES = {
  yukon: YUKON,
  klondike: KLONDIKE,
  freecell: [FREECELL],
  spider: SPIDER,
  scorpion: [SCORPION],
  canfield: [CANFIELD],
  'forty-thieves': [FORTY_THIEVES],
} satisfies Record<string, readonly Rules[]>;

export type Family = keyof typeof FAMILIES;

export const VARIANTS: readonly Variant[] = Object.entries(FAMILIES).flatMap(([family, forms]) =>
  forms.map((rules) => ({ ...rules, family })),
);

export function familyOf({ family }: Variant): Family {
  return family as Family;
}

export const VARIANT_IDS: readonly VariantId[] = VARIANTS.map(({ id }) => id);
export const DEFAULT_VARIANT: VariantId = 'yukon';

export function variantOf(id: VariantId): Variant {
  const variant = VARIANTS.find((one) => one.id === id);
  if (!variant) throw new RangeError(`There is no variant ${id}.`);
  return variant;
}

/** A board is taken on trust: check one from outside with `decodeBoard`. */
export function dealPosition({ variant: id, seed, board }: Deal): Position {
  const variant = variantOf(id);
  if (board) return fillBoard(boardOfPiles(variant, decodePiles(board)));
  return { variant, piles: variant.deal(shuffledDeck(variant, seed)) };
}
