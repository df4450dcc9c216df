import { encodePiles } from '../../engine/board';
import { type Card, type Face, faceOf } from '../../engine/card';
import { type Position, withoutStandIns } from '../../engine/position';
import type { Game } from '../game';

/**
 * Says which card a stand-in really is. It changes places with the stand-in that has this face, in every position of
 * the game: both have lain face down all along, so no move is affected.
 */
export function nameCard(game: Game, standIn: Card, face: Face): Game {
  const real = game.start.standIns?.find((card) => faceOf(card) === face);
  if (!real) return game;
  const rest = game.start.standIns?.filter((card) => card !== real) ?? [];
  const swap = (card: Card): Card => (card === standIn ? real : card === real ? standIn : card);
  const named = ({ variant, piles }: Position): Position => ({
    variant,
    piles: piles.map((pile) => ({ ...pile, down: pile.down.map(swap) })),
    ...(new Set(rest.map(faceOf)).size > 1 && { standIns: rest }),
  });
  const start = named(game.start);
  const turns = game.turns.map((turn) => ({ ...turn, position: named(turn.position) }));
  return { ...game, start, turns, board: encodePiles(withoutStandIns(start).piles) };
}
