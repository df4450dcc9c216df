import { DRAW } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { isLegal } from '../../engine/rules';

export type DeadEnd = 'no-moves' | 'only-shuffling';

/** What No more moves says. A player who can still draw is told that the stock has been thought of. */
export function describeDeadEnd(position: AnyPosition, kind: DeadEnd): string {
  const stock = isLegal(position, DRAW) ? ' Going round the stock does not help.' : '';
  return kind === 'no-moves'
    ? `No card can move from here.${stock}`
    : `Only shuffling is left: cards can still move, but no sequence of moves brings a new card into play or gets more onto the foundations.${stock}`;
}
