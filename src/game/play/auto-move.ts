import { type Card, isRed, rankOf, SUITS, suitOf } from '../../engine/card';
import { type AnyPosition, type Move, type Position, placeOf } from '../../engine/position';
import { applyMove, foundationMoves } from '../../engine/rules';
import { finishingLine, isSafe } from '../../engine/safety';
import type { Turn } from '../game';
import type { AutoMove } from '../settings';

/** Klondike's rule, which here can, rarely, cost a game. */
function isLow(position: AnyPosition, card: Card): boolean {
  const otherColour = SUITS.filter((suit) => isRed(suit) !== isRed(suitOf(card)));
  return rankOf(card) <= 2 || otherColour.every((suit) => position.foundations[suit] >= rankOf(card) - 1);
}

function nextAutoMove(position: AnyPosition, setting: AutoMove, spared?: Card): Move | undefined {
  // The last press is the player's.
  if (setting === 'off' || finishingLine(position)) return undefined;
  return foundationMoves(position).find(
    ({ card }) => card !== spared && (isSafe(position, card) || (setting === 'low' && isLow(position, card))),
  );
}

/** A legal move with the automatic moves that follow it. Those leave the `spared` card alone. */
export function takeTurn(before: Position, move: Move, setting: AutoMove, spared?: Card): Turn {
  const moves: [Move, ...Move[]] = [move];
  let position = applyMove(before, move);
  if (placeOf(before, move.card) === 'F') return { moves, position };

  for (let next = nextAutoMove(position, setting, spared); next; next = nextAutoMove(position, setting, spared)) {
    moves.push(next);
    position = applyMove(position, next);
  }
  return { moves, position };
}

/** An Ace that could go up, but that the safe rule holds back. */
export function waitingAce(position: AnyPosition): Card | undefined {
  return foundationMoves(position).find(({ card }) => rankOf(card) === 1 && !isSafe(position, card))?.card;
}
