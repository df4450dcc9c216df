import { expect } from 'vitest';
import { applyMove, legalMoves, safeMoves } from '../../../src/engine/rules';
import { MOST_MOVES } from '../../../src/solver/search/board';
import { spellPath } from '../../../src/solver/search/paths';
import { keyOf } from './exhaustive';
import { play } from './lines';

function settled(position) {
  const [move] = safeMoves(position);
  return move ? settled(applyMove(position, move)) : position;
}

/**
 * For a board whose only pruning is safe moves. It must hold `position`. Checks that its moves are legal and lead where
 * the engine's do, and returns each with the position that it leads to.
 */
export function expectEngineMoves(board, listMoves, position) {
  const list = new Int32Array(MOST_MOVES);
  const choices = [...list.subarray(0, listMoves(board, list))].map((move) => {
    const line = spellPath(board, position, [move]);
    return { move, first: applyMove(position, line[0]), next: play(position, line) };
  });
  const keys = (positions) => new Set(positions.map(keyOf));
  const after = (moves) => keys(moves.map((move) => applyMove(position, move)));
  const firsts = keys(choices.map(({ first }) => first));
  if (safeMoves(position).length === 0) expect(firsts).toEqual(after(legalMoves(position)));
  else expect([...firsts].map((key) => after(safeMoves(position)).has(key))).toEqual([true]);
  for (const { first, next } of choices) expect(keyOf(settled(next))).toBe(keyOf(settled(first)));
  return choices;
}
