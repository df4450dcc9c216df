import type { Move } from '../engine/move';
import { hideUnknown, type Position } from '../engine/position';
import { applyMove } from '../engine/rules';
import { winsByHints } from '../solver/advise';
import type { Solver } from '../solver/solver';

/** The same table, with the cards that the player cannot know in another order. */
export function reshuffled(position: Position, dice: () => number): Position {
  const known = hideUnknown(position).piles;
  const pool = position.piles.flatMap(({ down }, at) => down.filter((_, depth) => !known[at]?.down[depth]));
  const piles = position.piles.map((pile, at) => ({
    ...pile,
    down: pile.down.flatMap((card, depth) => (known[at]?.down[depth] ? card : pool.splice(dice() % pool.length, 1))),
  }));
  return { ...position, piles };
}

/** Whether following hints wins after each of these moves, on one shuffle of the hidden cards. */
export function playOut(solver: Solver, position: Position, moves: readonly Move[], dice: () => number): boolean[] {
  const shuffled = reshuffled(position, dice);
  return moves.map((move) => winsByHints(solver, applyMove(shuffled, move)));
}
