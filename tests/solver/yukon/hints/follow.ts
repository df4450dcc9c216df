import { finishingLine } from '../../../../src/engine/finish';
import { countOnFoundations, countUnknown, hideFaceDown, isWon } from '../../../../src/engine/position';
import { applyMove, isLegal, safeMoves } from '../../../../src/engine/rules';
import { advise } from '../bound';

/** The ways in which people follow hints. */
export const HABITS = {
  'whole plan': { firstMoveOnly: false, autoMove: false },
  'whole plan, auto-move': { firstMoveOnly: false, autoMove: true },
  'first move': { firstMoveOnly: true, autoMove: false },
  'first move, auto-move': { firstMoveOnly: true, autoMove: true },
};

export function play(position, moves) {
  return moves.reduce((before, move) => {
    if (!isLegal(before, move)) throw new Error(`Illegal: ${JSON.stringify(move)}`);
    return applyMove(before, move);
  }, position);
}

export function isProgress(before, after) {
  return countUnknown(after) < countUnknown(before) || countOnFoundations(after) > countOnFoundations(before);
}

/** Follows the best hint until there is none, or Auto-finish would win. Throws on coming back to a position. */
export function followHints(start, { firstMoveOnly, autoMove }, ask = advise) {
  const positions = new Map();
  let position = start;
  let moves = 0;
  while (!isWon(position) && !finishingLine(position)) {
    const key = JSON.stringify(position.piles);
    if (positions.has(key)) throw new Error(`Hints went in a circle at ${key}`);
    positions.set(key, position);
    const { plans, stuck } = ask(hideFaceDown(position));
    if (plans.length === 0) return { won: false, stuck, moves, positions: [...positions.values()] };
    const line = firstMoveOnly ? plans[0].slice(0, 1) : plans[0];
    moves += line.length;
    position = play(position, line);
    while (autoMove && safeMoves(position).length > 0) position = applyMove(position, safeMoves(position)[0]);
  }
  return { won: true, stuck: false, moves, positions: [...positions.values()] };
}
