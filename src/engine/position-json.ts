import { cardOf, type Face, faceOf, KING, rankAbove, rankOf, SUITS, type Suit, suitOf } from './card';
import { type AnyPile, type MaybeCard, type Pile, type PileKind, pilesOfKind } from './pile';
import { type AnyPosition, withoutStandIns } from './position';
import type { Variant, VariantId } from './variant';

type Faces = (Face | null)[];

/** A position as the command line reads and writes it, with `null` for a card not entered. See docs/rules.md. */
export interface PositionJson {
  variant: VariantId;
  columns: { down: Faces; up: Face[] }[];
  /** The cards of each suit that are up. Where single cards go up on two foundations a suit, a count for each. */
  foundations: Record<Suit, number | number[]>;
  stock?: Faces;
  waste?: Faces;
  reserve?: Faces;
  cells?: Faces;
  base?: number;
}

const facesOf = (cards: readonly MaybeCard[]): Faces => cards.map((card) => card && faceOf(card));

export function positionToJson(position: AnyPosition): PositionJson {
  const { variant, piles } = withoutStandIns(position);
  const foundations = pilesOfKind(piles, 'foundation');
  const heightsOf = (suit: Suit): number | number[] => {
    const heights = foundations.filter(({ base }) => base && suitOf(base) === suit).map(({ up }) => up.length);
    return heights.length > 1 && !variant.joins ? heights : heights.reduce((sum, height) => sum + height, 0);
  };

  const json: PositionJson = {
    variant: variant.id,
    columns: pilesOfKind(piles, 'column').map(({ down, up }) => ({ down: facesOf(down), up: up.map(faceOf) })),
    foundations: Object.fromEntries(SUITS.map((suit) => [suit, heightsOf(suit)])) as PositionJson['foundations'],
  };
  for (const kind of ['stock', 'waste', 'reserve'] as const satisfies PileKind[]) {
    for (const { down, up } of pilesOfKind(piles, kind)) json[kind] = facesOf([...down, ...up]);
  }
  const cells = pilesOfKind(piles, 'cell');
  if (cells.length > 0) json.cells = cells.map(({ up }) => facesOf(up)[0] ?? null);
  if (variant.dealsBase && foundations[0]?.base) json.base = rankOf(foundations[0].base);
  return json;
}

/** The reverse of `positionToJson`, in faces. It takes the JSON on trust: piles that it leaves out are empty. */
export function boardFromJson(variant: Variant, json: Omit<PositionJson, 'variant'>): AnyPosition {
  const shape = variant.deal(variant.deck);
  const known = (faces: readonly (Face | null | undefined)[] = []): Face[] => faces.flatMap((face) => face ?? []);
  const contents = (pile: Pile): Partial<AnyPile> => {
    const index = pilesOfKind(shape, pile.kind).indexOf(pile);
    switch (pile.kind) {
      case 'column':
        return json.columns[index] ?? {};
      case 'foundation':
        return foundationOf(pile, shape, json);
      case 'cell':
        return { up: known([json.cells?.[index]]) };
      case 'stock':
        return { down: json.stock ?? [] };
      case 'waste':
        return { up: known(json.waste) };
      case 'reserve': {
        const up = known(json.reserve?.slice(-1));
        return { down: json.reserve?.slice(0, json.reserve.length - up.length) ?? [], up };
      }
    }
  };
  return { variant, piles: shape.map((pile) => ({ ...pile, down: [], up: [], ...contents(pile) })) };
}

function foundationOf(pile: Pile, shape: readonly Pile[], json: Omit<PositionJson, 'variant'>): Partial<Pile> {
  const suit = suitOf(pile.base as Face);
  const index = shape.filter(({ base }) => base && suitOf(base) === suit).indexOf(pile);
  const count = json.foundations[suit];
  const height = Array.isArray(count) ? (count[index] ?? 0) : Math.max(Math.min(count - index * KING, KING), 0);
  const first = json.base ?? rankOf(pile.base as Face);
  const up = Array.from({ length: height }, (_, step) => cardOf(rankAbove(first, step), suit));
  return { up, base: cardOf(first, suit) };
}
