import { type Card, isRed, suitOf } from '../../engine/card';
import { finishingLine } from '../../engine/finish';
import type { CardMove, Move } from '../../engine/move';
import { pileById } from '../../engine/pile';
import type { AnyPosition, Position } from '../../engine/position';
import { applyMove, foundationMoves, isSafe, targetOf } from '../../engine/rules';
import type { Turn } from '../game';
import type { AutoMove } from '../settings';

/** Whether no card one rank lower, of the other colour, is still to go up. This can, rarely, cost a game. */
function isLow({ piles }: AnyPosition, { card, to }: CardMove): boolean {
  const height = targetOf(piles, card, to)?.up.length ?? 0;
  const otherColour = piles.filter(({ base }) => base && isRed(suitOf(base)) !== isRed(suitOf(card)));
  return height < 2 || otherColour.every(({ up }) => up.length >= height);
}

function nextAutoMove(position: AnyPosition, setting: AutoMove, spared?: Card): Move | undefined {
  // Beside real cards, the player makes every move. At the end, they press Auto-finish.
  if (setting === 'off' || position.standIns || finishingLine(position)) return undefined;
  return foundationMoves(position).find(
    (move) => move.card !== spared && (isSafe(position, move) || (setting === 'low' && isLow(position, move))),
  );
}

/** A legal move with the automatic moves that follow it. Those leave the `spared` card alone. */
export function takeTurn(before: Position, move: Move, setting: AutoMove, spared?: Card): Turn {
  const moves: [Move, ...Move[]] = [move];
  let position = applyMove(before, move);
  if (pileById(before.piles, move.from)?.kind === 'foundation') return { moves, position };

  for (let next = nextAutoMove(position, setting, spared); next; next = nextAutoMove(position, setting, spared)) {
    moves.push(next);
    position = applyMove(position, next);
  }
  return { moves, position };
}

/** A card of a column that could start a foundation, but that the safe rule holds back because another card may need it. */
export function waitingBaseCard(position: AnyPosition): Card | undefined {
  const { piles } = position;
  const waits = (move: CardMove): boolean =>
    pileById(piles, move.from)?.kind === 'column' &&
    targetOf(piles, move.card, move.to)?.up.length === 0 &&
    !isSafe(position, move);
  return foundationMoves(position).find(waits)?.card;
}
