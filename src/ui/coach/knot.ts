import type { Position } from '../../engine/position';
import { explainDeadStock } from '../../words/dead-end';
import { cardsOfKnot, describeKnot } from '../../words/knot';
import type { Coaching } from './coaching';

/** Why a position is lost, where that can be told. If a knot is the cause, its cards are lit. */
export async function showKnot(
  { store, coach }: Coaching,
  lost: Position,
  signal: AbortSignal,
): Promise<string | undefined> {
  const knot = await coach.knotIn(lost).catch(() => undefined);
  if (signal.aborted) return undefined;
  if (!knot) return explainDeadStock(lost);
  store.dispatch({ type: 'spotlight', spotlight: { kind: 'knot', cards: cardsOfKnot(knot) } });
  return describeKnot(lost, knot);
}
