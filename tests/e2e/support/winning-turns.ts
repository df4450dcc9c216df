import { dealPosition } from '../../../src/engine/deal';
import { formatMove } from '../../../src/engine/notation';
import { finishingLine } from '../../../src/engine/safety';
import { takeTurn } from '../../../src/game/auto-move';
import { NORMAL_SEARCH } from '../../../src/game/coach';
import { solve } from '../../../src/solver/solve';

/** The player's moves that bring a deal to Auto-finish with auto-move on, each with the position after its turn. */
export function winningTurns(deal) {
  const turns = [];
  let position = dealPosition(deal);
  let line = [];
  while (!finishingLine(position)) {
    if (line.length === 0) line = solve(position, { nodes: NORMAL_SEARCH }).line;
    const turn = takeTurn(position, line[0], 'safe');
    position = turn.position;
    turns.push({ move: formatMove(line[0]), position });
    const isOnLine = turn.moves.every((move, index) => line[index] && formatMove(move) === formatMove(line[index]));
    line = isOnLine ? line.slice(turn.moves.length) : [];
  }
  return turns;
}
