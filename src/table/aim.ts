import type { Card } from '../engine/card';
import { FOUNDATION, type Place, placeOf } from '../engine/move';
import { type AnyPile, pileHolding, WASTE } from '../engine/pile';
import { isWon } from '../engine/position';
import { isLegal } from '../engine/rules';
import { type Choice, canLift, canMove, moveTo } from '../game/play/pick-up';
import { type Box, clamp, contains, distance, type Point } from '../layout/box';
import { placeAt, type Scene } from '../layout/scene';

/** How far from a card a press may land and still be meant for it. A mouse only gets the gaps between columns. */
const REACH_PX = { finger: 14, mouse: 4 };
/** The width that a thumb can hit. */
const THUMB_PX = 44;
/** The share of its height, at top and bottom, that a card gives up when it cannot even lift. */
const EDGE_SHARE = 0.3;
/** A dropped card counts as over whatever lies this far to either side of its middle, in card widths. */
const DROP_REACH = 0.4;

/** A card that can be pressed, or the stock. */
export interface Aim extends Choice {
  readonly box: Box;
}

/** What a press at `point` is meant for. It goes by where cards belong, not by where their sprites are flying. */
export function aimAt(scene: Scene, point: Point, pointer: keyof typeof REACH_PX): Aim | undefined {
  const near = aimsOf(scene)
    .map((aim) => ({ aim, gap: gapTo(aim.box, point) }))
    .filter(({ gap }) => gap <= REACH_PX[pointer])
    .sort((a, b) => a.gap - b.gap)
    .map(({ aim }) => aim);
  const [nearest] = near;
  const { position, pickedUp } = scene;
  const isMovable = ({ card }: Aim): boolean => card !== undefined && canMove(position, card);
  // With a card picked up, the press is for its place, and that need not be able to move.
  if (!nearest?.card || pointer === 'mouse' || pickedUp || isMovable(nearest)) return nearest;

  // A card that can move borrows from the edges of those that cannot.
  const sideways = (THUMB_PX - scene.frame.card.width) / 2;
  const upOrDown = canLift(position, nearest.card) ? 0 : nearest.box.height * EDGE_SHARE;
  const borrows = (aim: Aim): boolean => {
    const { x, y } = nearestIn(aim.box, point);
    if (aim.pile === WASTE && nearest.pile === WASTE) return false;
    return Math.abs(x - point.x) <= Math.max(sideways, 0) && Math.abs(y - point.y) <= upOrDown && isMovable(aim);
  };
  return near.find(borrows) ?? nearest;
}

/** The uppermost first. */
function aimsOf({ piles, position }: Scene): Aim[] {
  // A touch on a won game skips the celebration; it must not take a King back too.
  if (isWon(position)) return [];
  const aims = piles.flatMap(({ id: pile, kind, box, spots }): Aim[] => {
    if (kind === 'stock') return [{ pile, box }];
    // A covered card of the waste can be seen, so a tap on it is not meant for the top one.
    return spots.flatMap(({ card, box, reachable }) =>
      card && (reachable || kind === 'waste') ? { pile, card, box } : [],
    );
  });
  return aims.reverse();
}

/**
 * Where a card is meant to go when it is let go with its corner at `corner`: the place under the pointer, or else any
 * that the card overlaps and fits. Nothing if it is only being put back.
 */
export function dropPlace(scene: Scene, card: Card, pointer: Point, corner: Point): Place | undefined {
  const { position, frame, piles } = scene;
  const source = pileHolding(position.piles, card) as AnyPile;
  const { width, height } = frame.card;
  const middle = corner.x + width / 2;
  const home = piles.find(({ id }) => id === source.id);
  if (home && source.kind !== 'column' && contains(home.box, pointer)) return undefined;

  const meant = placeAt(scene, pointer);
  const underMiddle = placeAt(scene, { x: middle, y: pointer.y });
  if (meant === placeOf(source) && underMiddle === meant) return undefined;
  const overlapped = [
    ...[-1, 1].map((side) => placeAt(scene, { x: middle + side * width * DROP_REACH, y: pointer.y })),
    placeAt(scene, { x: middle, y: corner.y + height / 2 }),
  ];
  // One cell is as good as another, so a card that is dropped on a full one takes a free one.
  const cells = piles.filter(({ kind }) => kind === 'cell').map(({ id }) => id);
  const row = isOnFoundationRow(scene, pointer) ? FOUNDATION : undefined;
  const places = [row, meant, underMiddle, ...overlapped, ...(meant && cells.includes(meant) ? cells : [])];
  const place = places.find((to) => to && isLegal(position, moveTo(position, card, to))) ?? meant;
  return place === placeOf(source) ? undefined : place;
}

/** Level with the foundations, on felt that belongs to no pile. */
function isOnFoundationRow({ piles }: Scene, point: Point): boolean {
  const isLevel = piles.some(({ kind, box }) => kind === 'foundation' && contains(box, { x: box.x, y: point.y }));
  return isLevel && !piles.some(({ box }) => contains(box, point));
}

function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

function gapTo(box: Box, point: Point): number {
  return distance(nearestIn(box, point), point);
}
