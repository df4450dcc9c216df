import { KING } from '../../engine/card';
import type { Fault } from '../../engine/fault';
import { FOUNDATION } from '../../engine/move';
import {
  type AnyPile,
  type MaybeCard,
  type Pile,
  type Piles,
  withCardsOn,
  withoutTop,
  withPiles,
} from '../../engine/pile';
import { targetOf } from '../../engine/rules';
import type { Variant } from '../../engine/variant';
import { IN_SUIT, isRun } from './building';

export function singleCardFault(target: AnyPile): Fault | undefined {
  return target.kind === 'foundation' ? { kind: 'whole-runs-only' } : undefined;
}

function endsInWholeRun({ kind, up }: AnyPile): boolean {
  return kind === 'column' && up.length >= KING && isRun(up.slice(-KING), IN_SUIT);
}

function removeWholeRuns<Hidden extends MaybeCard>(piles: Piles<Hidden>): Piles<Hidden> {
  const column = piles.find(endsInWholeRun);
  const run = column?.up.slice(-KING).reverse();
  if (!column || !run?.[0]) return piles;
  const foundation = targetOf(piles, run[0], FOUNDATION) as Pile<Hidden>;
  return removeWholeRuns(withPiles(piles, withoutTop(column, KING), withCardsOn(foundation, run)));
}

/** For games in which an uncovered King-to-Ace run of one suit leaves the table, and no single card does. */
export const WHOLE_RUNS: Pick<Variant, 'settle' | 'joins' | 'isSafe'> = {
  settle: removeWholeRuns,
  joins: IN_SUIT.fits,
  isSafe: () => false,
};
