import { type Face, faceOf, rankOf, SUITS, type Suit, suitOf } from './card';
import { type Pile, type PileKind, pilesOfKind } from './pile';
import type { Position } from './position';
import type { VariantId } from './variant';

/** A position as the command line reads and writes it. See docs/rules.md. */
export interface PositionJson {
  variant: VariantId;
  columns: { down: Face[]; up: Face[] }[];
  /** The cards of each suit that are up. Where single cards go up on two foundations a suit, a count for each. */
  foundations: Record<Suit, number | number[]>;
  stock?: Face[];
  waste?: Face[];
  reserve?: Face[];
  cells?: (Face | null)[];
  base?: number;
}

export function positionToJson({ variant, piles }: Position): PositionJson {
  const facesOf = ({ down, up }: Pile): Face[] => [...down, ...up].map(faceOf);
  const foundations = pilesOfKind(piles, 'foundation');
  const heightsOf = (suit: Suit): number | number[] => {
    const heights = foundations.filter(({ base }) => base && suitOf(base) === suit).map(({ up }) => up.length);
    return heights.length > 1 && !variant.joins ? heights : heights.reduce((sum, height) => sum + height, 0);
  };

  const json: PositionJson = {
    variant: variant.id,
    columns: pilesOfKind(piles, 'column').map(({ down, up }) => ({ down: down.map(faceOf), up: up.map(faceOf) })),
    foundations: Object.fromEntries(SUITS.map((suit) => [suit, heightsOf(suit)])) as PositionJson['foundations'],
  };
  for (const kind of ['stock', 'waste', 'reserve'] as const satisfies PileKind[]) {
    for (const pile of pilesOfKind(piles, kind)) json[kind] = facesOf(pile);
  }
  const cells = pilesOfKind(piles, 'cell');
  if (cells.length > 0) json.cells = cells.map((cell) => facesOf(cell)[0] ?? null);
  if (variant.dealsBase && foundations[0]?.base) json.base = rankOf(foundations[0].base);
  return json;
}
