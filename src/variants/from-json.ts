import { type Card, cardOf, type Face, faceOf, KING, rankAbove, rankOf, suitOf } from '../engine/card';
import { type Pile, pilesOfKind } from '../engine/pile';
import type { Position } from '../engine/position';
import type { PositionJson } from '../engine/position-json';
import { variantOf } from './index';

/** The reverse of `positionToJson`. It takes the JSON on trust: piles that it leaves out are empty. */
export function positionFromJson(json: PositionJson): Position {
  const variant = variantOf(json.variant);
  const shape = variant.deal(variant.deck);
  const unused = [...variant.deck];
  const cardsFor = (faces: readonly Face[]): Card[] =>
    faces.map((face) => {
      const index = unused.findIndex((card) => faceOf(card) === face);
      return index < 0 ? face : (unused.splice(index, 1)[0] as Card);
    });

  const fill = (pile: Pile): { down?: Face[]; up?: Face[]; base?: Face } => {
    const index = pilesOfKind(shape, pile.kind).indexOf(pile);
    switch (pile.kind) {
      case 'column':
        return json.columns[index] ?? {};
      case 'foundation':
        return fillFoundation(pile, shape, json);
      case 'cell':
        return { up: [json.cells?.[index] ?? []].flat() };
      case 'stock':
        return { down: json.stock };
      case 'waste':
        return { up: json.waste };
      case 'reserve':
        return { down: json.reserve?.slice(0, -1), up: json.reserve?.slice(-1) };
    }
  };
  const piles = shape.map((pile) => {
    const { down = [], up = [], base } = fill(pile);
    return { ...pile, down: cardsFor(down), up: cardsFor(up), ...(base && { base }) };
  });
  return { variant, piles };
}

function fillFoundation(pile: Pile, shape: readonly Pile[], json: PositionJson): { up: Face[]; base: Face } {
  const suit = suitOf(pile.base as Face);
  const index = shape.filter(({ base }) => base && suitOf(base) === suit).indexOf(pile);
  const count = json.foundations[suit];
  const height = Array.isArray(count) ? (count[index] ?? 0) : Math.max(Math.min(count - index * KING, KING), 0);
  const first = json.base ?? rankOf(pile.base as Face);
  const up = Array.from({ length: height }, (_, step) => cardOf(rankAbove(first, step), suit));
  return { up, base: cardOf(first, suit) };
}
