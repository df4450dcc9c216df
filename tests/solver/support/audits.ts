import { formatMove } from '../../../src/engine/notation';
import { isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, foundationMoves, isSafe } from '../../../src/engine/rules';
import { solve } from '../../../src/solver/solve';
import { canBeWon } from './exhaustive';
import { play } from './lines';

const describe = (position) => JSON.stringify(positionToJson(position));

/**
 * Throws where the solver and the unpruned search disagree, or a line does not win. Returns how many positions each
 * verdict was confirmed on, so that a test can show that its sample holds both.
 */
export function auditVerdicts(solver, positions, { limit = 2000, nodes = 200_000 } = {}) {
  const confirmed = { winnable: 0, lost: 0, unknown: 0 };
  for (const position of positions) {
    const { verdict, line } = solve(solver, position, { nodes });
    // A line that replays is its own proof.
    const truth = verdict === 'winnable' ? isWon(play(position, line)) : canBeWon(position, limit);
    if (truth === undefined) continue;
    if (verdict !== 'unknown' && truth !== (verdict === 'winnable')) {
      throw new Error(`Wrongly ${verdict}: ${describe(position)}`);
    }
    confirmed[verdict]++;
  }
  return confirmed;
}

/**
 * Throws if a move that the rules call safe loses a game that could be won. Returns how many safe moves kept the win,
 * and how many other foundation moves lost it: without some of those, the sample could not show a wrong rule.
 */
export function auditSafeMoves(positions, { limit = 2000 } = {}) {
  const counts = { safeKept: 0, unsafeLost: 0 };
  for (const position of positions) {
    const moves = foundationMoves(position);
    if (moves.length === 0 || !canBeWon(position, limit)) continue;
    for (const move of moves) {
      const keepsWin = canBeWon(applyMove(position, move), limit);
      const safe = isSafe(position, move);
      if (safe && keepsWin === false) throw new Error(`${formatMove(move)} is not safe at ${describe(position)}`);
      if (safe && keepsWin) counts.safeKept++;
      if (keepsWin === false) counts.unsafeLost++;
    }
  }
  return counts;
}
