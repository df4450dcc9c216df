import { randomSeed } from '../engine/deal';
import { hasMoves } from '../engine/progress';
import type { VariantId } from '../engine/variant';
import { type Game, newGame } from './game';

/** Any deal that can be started. In a few, such as one Canfield deal in a hundred, no card can move at all. */
export function randomGame(variant: VariantId, nextSeed: () => string = randomSeed): Game {
  const game = newGame({ variant, seed: nextSeed() });
  return hasMoves(game.start) ? game : randomGame(variant, nextSeed);
}
