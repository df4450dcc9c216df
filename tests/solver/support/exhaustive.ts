import { faceOf } from '../../../src/engine/card';
import { FOUNDATION } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { gainOf } from '../../../src/engine/progress';
import { applyMove, legalMoves } from '../../../src/engine/rules';

// The truth to test solvers against: every legal move of the engine, with no pruning and no packed board.

/** Equal only for positions that play alike. Cells are interchangeable, and so are columns unless a stock deals to them. */
export function keyOf({ piles }) {
  const faces = (cards) => cards.map((card) => (card ? faceOf(card) : '?')).join('');
  const dealsRows = piles.some(({ kind, down }) => kind === 'stock' && down.length > 0) && !piles.some(isWaste);
  const keys = piles.map(({ kind, down, up }) => `${kind}${faces(down)}/${faces(up)}`);
  return (dealsRows ? keys : keys.sort()).join();
}

const isWaste = ({ kind }) => kind === 'waste';

/** Whether any sequence of moves reaches a goal; undefined if there are more than `limit` positions to see. */
function canReach(start, isGoal, limit) {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  if (isGoal(start)) return true;
  while (waiting.length > 0) {
    if (seen.size > limit) return undefined;
    const position = waiting.pop();
    // Foundation moves are tried first, which finds most wins at once.
    const urge = ({ from, to }) => Number(to === FOUNDATION) - Number(from.startsWith(FOUNDATION));
    for (const move of legalMoves(position).sort((a, b) => urge(a) - urge(b))) {
      const next = applyMove(position, move);
      if (isGoal(next)) return true;
      const key = keyOf(next);
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
  return false;
}

export function canBeWon(position, limit) {
  return canReach(position, isWon, limit);
}

export function canMakeProgress(position, limit) {
  return canReach(position, (after) => gainOf(position, after) !== undefined, limit);
}
