import { countFaceDown, countOnFoundations, type Position } from '../../engine/position';
import { type Game, positionOf } from '../game';

/** After this many turns that gain nothing, it is worth asking whether anything can be gained. */
export const SEVERAL_TURNS = 5;

/** Whether the last several turns have turned no card up and put no more on the foundations. */
export function hasBeenShuffling(game: Game): boolean {
  if (game.cursor < SEVERAL_TURNS) return false;
  const before = positionOf(game, game.cursor - SEVERAL_TURNS);
  const hasGained = ({ position }: { position: Position }): boolean =>
    countFaceDown(position) < countFaceDown(before) || countOnFoundations(position) > countOnFoundations(before);
  return !game.turns.slice(game.cursor - SEVERAL_TURNS, game.cursor).some(hasGained);
}
