import type { Card } from '../../engine/card';
import type { Move } from '../../engine/move';
import { pileHolding } from '../../engine/pile';
import { hideUnknown, type Position } from '../../engine/position';
import { applyMove } from '../../engine/rules';
import { untilProgress } from '../coach/lines';
import { addTurn, type Game, lineOf, positionOf } from '../game';

/** A line is acted out no further than this, draws aside. */
const MOST_MOVES_SHOWN = 12;

/** The cards that a review must not show: those that were not entered, and while a game can go on, those not yet seen. */
export function secretsOf(game: Game, isOver: boolean): readonly Card[] {
  const furthest = positionOf(game, game.turns.length);
  if (isOver) return furthest.standIns ?? [];
  const known = hideUnknown(furthest).piles;
  return furthest.piles.flatMap(({ down }, at) => down.filter((_, depth) => !known[at]?.down[depth]));
}

/** The game with one more move, on a line of its own; nothing if that would show a secret. */
export function sideStep(game: Game, move: Move, secrets: readonly Card[]): Game | undefined {
  const position = applyMove(positionOf(game), move);
  const isShown = (card: Card): boolean => pileHolding(position.piles, card) !== undefined;
  // With an id of its own, it cannot be taken for the game that it branched from.
  return secrets.some(isShown) ? undefined : { ...addTurn(game, { moves: [move], position }), id: 'side-line' };
}

/** What the player did from the cursor on, as far as its first progress. */
export function playedLine(game: Game): readonly Move[] {
  const rest = lineOf({ ...game, cursor: game.turns.length }).slice(lineOf(game).length);
  return toShow(positionOf(game), rest);
}

export function toShow(position: Position, line: readonly Move[]): readonly Move[] {
  let count = 0;
  return untilProgress(position, line).filter(({ card }) => (card ? ++count : count) <= MOST_MOVES_SHOWN);
}
