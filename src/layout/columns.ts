import type { Column } from '../engine/position';
import { type Box, clamp } from './box';
import type { CardSize } from './card-size';

/** The button under a crowded column that spreads it out. */
export const HANDLE_SIZE = 44;

export interface Fan {
  /** The part that shows of each card, deepest first. */
  readonly strips: readonly Box[];
  /** Present when the cards are squeezed past reading. */
  readonly handle?: Box;
}

/** Where a column's first card lies, or would. */
export function slotOf(lane: Box, card: CardSize): Box {
  return { x: lane.x + (lane.width - card.width) / 2, y: lane.y, width: card.width, height: card.height };
}

/** Spreads a column into its lane's height, squeezing the face-down cards first. */
export function fanColumn({ down, up }: Column<null>, lane: Box, card: CardSize): Fan {
  const covered = Math.max(up.length - 1, 0);
  const needed = down.length * card.faceDown.least + covered * card.faceUp.least + card.height;
  const isCrowded = covered > 0 && needed > lane.height;
  const room = Math.max(lane.height - card.height - (isCrowded ? HANDLE_SIZE : 0), 0);

  const upStrip = clamp((room - down.length * card.faceDown.least) / (covered || 1), 1, card.faceUp.roomy);
  const downStrip = clamp((room - covered * upStrip) / (down.length || 1), card.faceDown.least, card.faceDown.roomy);
  const heights = [...down.map(() => downStrip), ...up.map(() => upStrip)];
  const strips = stack(slotOf(lane, card), heights);
  if (!isCrowded) return { strips };

  const x = lane.x + (lane.width - HANDLE_SIZE) / 2;
  return { strips, handle: { x, y: lane.y + lane.height - HANDLE_SIZE, width: HANDLE_SIZE, height: HANDLE_SIZE } };
}

/** Lays `count` cards side by side across as many lanes as they need, as near to their own as fits. */
export function spreadCards(count: number, lanes: readonly Box[], column: number, card: CardSize): Box[] {
  const room = (lanes[column]?.height ?? 0) - card.height - HANDLE_SIZE;
  const roomyRows = Math.max(Math.floor(room / card.faceUp.roomy), 0) + 1;
  const laneCount = clamp(Math.ceil(count / roomyRows), 1, lanes.length);
  const rows = Math.ceil(count / laneCount);
  const strip = clamp(room / (rows - 1), 1, card.faceUp.roomy);

  const first = clamp(column - Math.floor(laneCount / 2), 0, lanes.length - laneCount);
  return lanes.slice(first, first + laneCount).flatMap((lane, index) => {
    const heights = Array<number>(clamp(count - index * rows, 0, rows)).fill(strip);
    return stack(slotOf(lane, card), heights);
  });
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
