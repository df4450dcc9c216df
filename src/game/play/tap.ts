import type { Card } from '../../engine/card';
import { type CardMove, FOUNDATION, isSameMove, type Move } from '../../engine/move';
import { pileById, pileHolding, topOf } from '../../engine/pile';
import { type AnyPosition, liftOf } from '../../engine/position';
import { liftFault, movesOf } from '../../engine/rules';

/** A tap that moved a card, remembered so that the next tap can be a change of mind. */
export interface Tap {
  readonly card: Card;
  readonly moves: readonly CardMove[];
  readonly chosen: number;
}

/** Where a good player would rather put a card, the best first. */
const PREFERENCE = ['foundation', 'run', 'card', 'column', 'cell'] as const;
type Landing = (typeof PREFERENCE)[number];

function landingOf({ variant, piles }: AnyPosition, { card, to }: CardMove): Landing {
  const target = pileById(piles, to);
  const host = topOf(target);
  if (!target) return 'foundation';
  if (host) return variant.joins?.(card, host) ? 'run' : 'card';
  return target.kind === 'cell' ? 'cell' : 'column';
}

/** The moves that taps on a card make, in order. A move that the player has been `advised` to make comes first. */
export function tapMoves(position: AnyPosition, card: Card, advised?: Move): CardMove[] {
  const moves = movesOf(position, card);
  const first = moves.filter((move) => isSameMove(move, advised));
  const ranked = PREFERENCE.flatMap((landing) => {
    const alike = moves.filter((move) => landingOf(position, move) === landing);
    // One empty column or cell is as good as another.
    return landing === 'column' || landing === 'cell' ? alike.slice(0, 1) : alike;
  });
  return [...new Set([...first, ...ranked])];
}

/** The next move on the last tap's list, if tapping `card` now is a change of mind. */
export function changeOfMind(before: AnyPosition, now: AnyPosition, last: Tap, card: Card): Tap | undefined {
  const lift = liftOf(now, card);
  if (last.card !== card || last.moves.length < 2 || !lift || liftFault(now, lift)) return undefined;

  // If the last turn's auto-moves have opened the card's way up, the tap is meant to send it there.
  const canBeUp = (position: AnyPosition): boolean =>
    pileHolding(position.piles, card)?.kind === 'foundation' || movesOf(position, card)[0]?.to === FOUNDATION;
  return canBeUp(now) && !canBeUp(before) ? undefined : { ...last, chosen: (last.chosen + 1) % last.moves.length };
}
