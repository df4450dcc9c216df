import type { Position } from '../../engine/position';
import { cardsOfKnot, describeKnot } from '../../words/knot';
import type { Coaching } from './coaching';

/** If the dead-end test can tell why a position is lost, lights those cards and gives the sentence. */
export async function showKnot(
  { store, coach }: Coaching,
  lost: Position,
  signal: AbortSignal,
): Promise<string | undefined> {
  const knot = await coach.knotIn(lost).catch(() => undefined);
  if (!knot || signal.aborted) return undefined;
  store.dispatch({ type: 'spotlight', spotlight: { kind: 'knot', cards: cardsOfKnot(knot) } });
  return describeKnot(lost, knot);
}
