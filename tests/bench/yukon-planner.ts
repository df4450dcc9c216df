// A player between the casual one and the hints, for checking the grades of Yukon and its relatives.

import { countUnknown, hideFaceDown } from '../../src/engine/position';
import { applyMoves, foundationMoves } from '../../src/engine/rules';
import { winsByHints } from '../../src/solver/advise';
import { solver } from '../../src/solver/yukon';
import { YukonBoard } from '../../src/solver/yukon/board';
import { Lookahead } from '../../src/solver/yukon/hints/lookahead';
import { sourceOf, turnsUp } from '../../src/solver/yukon/packed-move';

const FORESIGHT = 2;

/** Looks a little ahead for a turn-up, and failing that plays to a foundation. Hints finish a table that is all face up. */
export function winsByPlanning(start) {
  let position = start;
  while (countUnknown(position) > 0) {
    const plan = nearestTurnUp(hideFaceDown(position)) ?? foundationMoves(position).slice(0, 1);
    if (plan.length === 0) return false;
    position = applyMoves(position, plan);
  }
  return winsByHints(solver, position);
}

/** Among the shortest ways, the one that opens the deepest pile. */
function nearestTurnUp(position) {
  const board = new YukonBoard(position);
  let best = null;
  const lookahead = new Lookahead(board, (node, move) => {
    if (!turnsUp(move)) return true;
    const depth = board.downs[sourceOf(move)];
    if (!best || depth > best.depth) best = { node, depth };
    return false;
  });
  while (!best && lookahead.depth < FORESIGHT) lookahead.deepen();
  return best && lookahead.planTo(best.node);
}
