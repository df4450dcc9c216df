import { plural, t } from '@lingui/core/macro';
import { DRAW } from '../engine/move';
import type { AnyPosition } from '../engine/position';
import { hasMoves } from '../engine/progress';
import { faultOf, isLegal } from '../engine/rules';
import type { Playout } from '../game/coach/coach';
import { sentences } from './format';
import { describeKnot } from './knot';

export type DeadEnd = 'no-moves' | 'only-shuffling';

/** What No more moves says. A player who can still draw is told that the stock has been thought of. */
export function describeDeadEnd(position: AnyPosition, kind: DeadEnd): string {
  return sentences(
    kind === 'no-moves'
      ? t`No card can move from here.`
      : t`Only shuffling is left: cards can still move, but no sequence of moves brings a new card into play or gets more onto the foundations.`,
    isLegal(position, DRAW) ? t`Going round the stock does not help.` : explainDeadStock(position),
  );
}

/** Nothing, unless the stock has cards that can never be dealt. */
export function explainDeadStock(position: AnyPosition): string | undefined {
  if (faultOf(position, DRAW)?.kind !== 'too-few-to-deal') return undefined;
  return t`The stock can never be dealt: it needs a card in each of the ten columns, and fewer than ten are left.`;
}

/** How a wrong try at a puzzle ends: the most that is proved of it. */
export function describePlayout({ line, end, knot, stuck }: Playout): string {
  if (knot) return describeKnot(end, knot);
  const count = line.length;
  const ending = !hasMoves(end)
    ? t`No card can move.`
    : stuck
      ? t`Cards can only be shuffled to and fro.`
      : t`Hint finds no way forward.`;
  return sentences(
    count > 0 && plural(count, { one: 'That was # more move.', other: 'That was # more moves.' }),
    ending,
    explainDeadStock(end),
  );
}
