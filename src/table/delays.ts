import { STOCK } from '../engine/pile';
import type { GameEvent } from '../game/state';
import type { Scene, Spot } from '../layout/scene';

const AUTO_MOVE_GAP_MS = 110;
const LONGEST_PROCESSION_MS = 900;
/** Between the cards of one draw, one dealt row or one finished run. */
const FOLLOWER_GAP_MS = 35;

/** How long each card waits before it sets off for its spot. Cards leave one after another, so that the eye can follow. */
export function delaysFor(
  pairs: ReadonlyMap<Spot, { readonly spot: Spot | undefined }>,
  { piles }: Scene,
  event: GameEvent | undefined,
): Map<Spot, number> {
  const delays = new Map<Spot, number>();
  if (!event || !('turn' in event) || event.type === 'undone') return delays;
  const { moves } = event.turn;
  const gap = Math.min(AUTO_MOVE_GAP_MS, LONGEST_PROCESSION_MS / moves.length);
  const orderOf = new Map(moves.map(({ card }, index) => [card, index]));

  // Cards that go by themselves, and are named in no move.
  const followers: Spot[] = [];
  for (const { kind, spots } of piles) {
    const arrivals = spots.filter((spot) => pairs.get(spot)?.spot?.pile !== spot.pile);
    const isWholeRun = kind === 'foundation' && event.turn.position.variant.joins !== undefined;
    for (const spot of arrivals) {
      const order = spot.card && !isWholeRun ? orderOf.get(spot.card) : undefined;
      if (order !== undefined) delays.set(spot, order * gap);
      else if (isWholeRun || pairs.get(spot)?.spot?.pile === STOCK) followers.push(spot);
    }
  }
  const followerGap = Math.min(FOLLOWER_GAP_MS, LONGEST_PROCESSION_MS / followers.length);
  for (const [index, spot] of followers.entries()) delays.set(spot, index * followerGap);
  return delays;
}
