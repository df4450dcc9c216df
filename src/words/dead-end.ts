import { DRAW } from '../engine/move';
import { counted } from '../engine/names';
import type { AnyPosition } from '../engine/position';
import { hasMoves } from '../engine/progress';
import { isLegal } from '../engine/rules';
import type { Playout } from '../game/coach/coach';
import { describeKnot } from './knot';

export type DeadEnd = 'no-moves' | 'only-shuffling';

/** What No more moves says. A player who can still draw is told that the stock has been thought of. */
export function describeDeadEnd(position: AnyPosition, kind: DeadEnd): string {
  const stock = isLegal(position, DRAW) ? ' Going round the stock does not help.' : '';
  return kind === 'no-moves'
    ? `No card can move from here.${stock}`
    : `Only shuffling is left: cards can still move, but no sequence of moves brings a new card into play or gets more onto the foundations.${stock}`;
}

/** How a wrong try at a puzzle ends: the most that is proved of it. */
export function describePlayout({ line, end, knot, stuck }: Playout): string {
  if (knot) return describeKnot(end, knot);
  const when = line.length > 0 ? `After ${counted(line.length, 'more move')}` : 'From here';
  if (!hasMoves(end)) return `${when}, no card can move.`;
  return stuck ? `${when}, cards can only be shuffled to and fro.` : `${when}, Hint finds no way forward.`;
}
