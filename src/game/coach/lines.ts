import type { Plan } from '../../engine/advice';
import { isSameMove, type Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { gainOf } from '../../engine/progress';
import { applyMove, isLegal } from '../../engine/rules';

/** Where a line leads; nothing if one of its moves is illegal. */
export function endOf<P extends AnyPosition>(start: P, line: readonly Move[]): P | undefined {
  let position = start;
  for (const move of line) {
    if (!isLegal(position, move)) return undefined;
    position = applyMove(position, move);
  }
  return position;
}

/** The start of a line, as far as its first progress. */
export function untilProgress(start: AnyPosition, line: readonly Move[]): Plan {
  let position = start;
  const last = line.findIndex((move) => {
    position = applyMove(position, move);
    return gainOf(start, position);
  });
  return last < 0 ? line : line.slice(0, last + 1);
}

/** What is left of a line once these moves have been taken out of it, wherever they stood. */
export function withoutMoves(line: readonly Move[], made: readonly Move[]): Move[] {
  const rest = [...line];
  for (const move of made) {
    const at = rest.findIndex((other) => isSameMove(other, move));
    if (at >= 0) rest.splice(at, 1);
  }
  return rest;
}
