import type { Pile } from '../engine/pile';
import { type Box, clamp } from './box';
import type { CardSize } from './card-size';
import type { Frame } from './frame';

const HANDLE_SIZE = 44;
/** A spread column takes as many lanes as it needs to show this share of a card's roomy strip. */
const SPREAD_SHARE = 0.8;

export interface Fan {
  /** Where the first card lies, or would. */
  readonly slot: Box;
  /** The part that shows of each card, deepest first. */
  readonly strips: readonly Box[];
  /** The button that spreads the column; present when its cards are squeezed past reading. */
  readonly handle?: Box;
}

/** Spreads a column into its lane's height, squeezing the face-down cards first. */
export function fanColumn({ down, up }: Pile<null>, wholeLane: Box, frame: Frame): Fan {
  const { faceUp, faceDown, height } = frame.card;
  const covered = Math.max(up.length - 1, 0);
  const isCrowded = covered > 0 && down.length * faceDown.least + covered * faceUp.least + height > wholeLane.height;
  const { lane, handle } = isCrowded ? makeRoomForHandle(wholeLane, frame) : { lane: wholeLane, handle: undefined };

  const room = lane.height - height;
  const upStrip = clamp((room - down.length * faceDown.least) / (covered || 1), 1, faceUp.roomy);
  const downStrip = clamp((room - covered * upStrip) / (down.length || 1), faceDown.least, faceDown.roomy);
  const slot = slotOf(lane, frame.card);
  return { slot, strips: stack(slot, [...down.map(() => downStrip), ...up.map(() => upStrip)]), handle };
}

/** Lays a column's `count` face-up cards across as many lanes as they need, as near to their own as fits. */
export function spreadCards(count: number, column: number, frame: Frame): Box[] {
  const { card } = frame;
  const lanes = frame.lanes.map((lane) => makeRoomForHandle(lane, frame).lane);
  const room = Math.max((lanes[column]?.height ?? 0) - card.height, 0);
  const mostRows = Math.floor(room / (card.faceUp.roomy * SPREAD_SHARE)) + 1;
  const laneCount = clamp(Math.ceil(count / mostRows), 1, lanes.length);
  const rows = Math.ceil(count / laneCount);
  const strip = clamp(room / (rows - 1 || 1), 1, card.faceUp.roomy);

  const first = clamp(column - Math.floor(laneCount / 2), 0, lanes.length - laneCount);
  return lanes.slice(first, first + laneCount).flatMap((lane, index) => {
    const heights = Array<number>(clamp(count - index * rows, 0, rows)).fill(strip);
    return stack(slotOf(lane, card), heights);
  });
}

function makeRoomForHandle(whole: Box, { handlesAt }: Frame): { lane: Box; handle: Box } {
  const height = whole.height - HANDLE_SIZE;
  const [laneY, handleY] = handlesAt === 'head' ? [whole.y + HANDLE_SIZE, whole.y] : [whole.y, whole.y + height];
  const x = whole.x + (whole.width - HANDLE_SIZE) / 2;
  return { lane: { ...whole, y: laneY, height }, handle: { x, y: handleY, width: HANDLE_SIZE, height: HANDLE_SIZE } };
}

function slotOf(lane: Box, { width, height }: CardSize): Box {
  return { x: lane.x + (lane.width - width) / 2, y: lane.y, width, height };
}

/** Each card shows the given height, but for the last, which shows whole. */
function stack(slot: Box, heights: readonly number[]): Box[] {
  let { y } = slot;
  return heights.map((height, index) => {
    const strip = { ...slot, y, height: index === heights.length - 1 ? slot.height : height };
    y += height;
    return strip;
  });
}
