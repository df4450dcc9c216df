import type { Pile, PileId } from '../engine/pile';
import { type Box, bottomOf, clamp, rightOf, sum } from './box';
import { type CardSize, cardSize, NARROWEST_CARD, TOUCH_SIZE, widthInLane } from './card-size';

/** In card widths. */
export const WIDEST_LANE = 1.24;
/** A spread column takes lanes until its strips are this many times the least that can be read. */
const SPREAD_STRIP = 1.45;

type Column = Pile<null>;

/** A column's part of the table. They touch, so that no drop falls between two. */
export interface Track extends Box {
  /** More than one where the column is too long to read in a single lane. */
  readonly lanes: number;
  /** The button that spreads a column which is still too long, or folds it again. */
  readonly handle?: Box;
}

export interface Tracks {
  /** Smaller than was asked for, if further lanes have needed the room. */
  readonly card: CardSize;
  readonly tracks: readonly Track[];
}

export interface Room {
  readonly box: Box;
  readonly card: CardSize;
  /** How narrow the cards may get, unasked, to make room for further lanes. */
  readonly leastWidth: number;
  /** The share of a readable strip below which a column takes another lane unasked. */
  readonly tolerance: number;
}

/** Shares the width out among the columns. Long ones get further lanes while there is room, and then a handle. */
export function shareLanes(columns: readonly Column[], room: Room, spread?: PileId): Tracks {
  const { box } = room;
  const lanes = columns.map(() => 1);
  const cardWith = (extra: number): CardSize =>
    cardSize(Math.min(room.card.width, widthInLane(box.width / (sum(lanes) + extra))), room.card.stretch);
  const isShort = (index: number, height: number, stretch = 1): boolean =>
    lanesNeeded(columns[index] as Column, height, cardWith(0), stretch) > (lanes[index] as number);
  const widen = (pick: () => number | undefined, leastWidth: number): void => {
    for (let index = pick(); index !== undefined && cardWith(1).width >= leastWidth; index = pick()) {
      lanes[index] = (lanes[index] as number) + 1;
    }
  };
  const longestFirst = [...columns.keys()].sort((a, b) => (columns[b]?.up.length ?? 0) - (columns[a]?.up.length ?? 0));

  widen(() => longestFirst.find((index) => isShort(index, box.height, room.tolerance)), room.leastWidth);
  const hasHandles =
    longestFirst.some((index) => isShort(index, box.height)) && box.height > 2 * room.card.height + TOUCH_SIZE;
  const height = box.height - (hasHandles ? TOUCH_SIZE : 0);
  const crowded = longestFirst.filter((index) => hasHandles && isShort(index, height)).slice(0, box.width / TOUCH_SIZE);
  const spreading = crowded.find((index) => columns[index]?.id === spread);
  // The handles stay where they were before spreading, so that a second press finds the same one.
  const handles = placeHandles(crowded, tracksOf(lanes, box, cardWith(0)).tracks, box);
  if (spreading !== undefined)
    widen(() => (isShort(spreading, height, SPREAD_STRIP) ? spreading : undefined), NARROWEST_CARD + 1);

  const shared = tracksOf(lanes, { ...box, height }, cardWith(0));
  return { ...shared, tracks: shared.tracks.map((track, index) => ({ ...track, handle: handles.get(index) })) };
}

export function lanesNeeded({ down, up }: Column, height: number, card: CardSize, stretch: number): number {
  const holds = (length: number): number =>
    Math.max(Math.floor((length - card.height) / (card.faceUp.least * stretch)), 0) + 1;
  const leftOver = up.length - holds(height - down.length * card.faceDown.least);
  return 1 + Math.ceil(Math.max(leftOver, 0) / holds(height));
}

function tracksOf(lanes: readonly number[], box: Box, card: CardSize): Tracks {
  const pitch = Math.min(box.width / sum(lanes), card.width * WIDEST_LANE);
  const left = box.x + (box.width - pitch * sum(lanes)) / 2;
  const tracks = lanes.map((count, index) => {
    return { ...box, x: left + sum(lanes.slice(0, index)) * pitch, width: count * pitch, lanes: count };
  });
  return { card, tracks };
}

/** Each at the foot of its column, or as near as its neighbours and the table's edges allow. */
function placeHandles(crowded: readonly number[], tracks: readonly Box[], box: Box): Map<number, Box> {
  let least = box.x;
  const fromLeft = [...crowded].sort((a, b) => a - b);
  return new Map(
    fromLeft.map((index, order) => {
      const track = tracks[index] as Box;
      const most = rightOf(box) - (fromLeft.length - order) * TOUCH_SIZE;
      const x = clamp(track.x + (track.width - TOUCH_SIZE) / 2, least, most);
      least = x + TOUCH_SIZE;
      return [index, { x, y: bottomOf(box) - TOUCH_SIZE, width: TOUCH_SIZE, height: TOUCH_SIZE }];
    }),
  );
}
