import type { Card } from '../engine/card';
import type { Pile } from '../engine/pile';
import type { Variant } from '../engine/variant';
import { type Box, clamp, sum } from './box';
import type { CardSize } from './card-size';
import type { Track } from './lanes';

/** When room is short, a card inside a run shows this share of what a loose card does: its neighbours tell what it is. */
const RUN_SHARE = 0.75;
/** Between the lanes of one column, in card widths. */
const LANE_GAP = 0.05;

/** Where the cards of a pile lie. */
export interface Fan {
  /** Where the first card lies, or would. */
  readonly slot: Box;
  /** The part that shows of each card, deepest first. */
  readonly boxes: readonly Box[];
}

/** Lays a column down its lanes, from left to right. */
export function fanColumn({ down, up }: Pile<null>, track: Track, card: CardSize, variant: Variant): Fan {
  const follows = variant.joins ?? variant.fits;
  const isJoined = (index: number): boolean =>
    index > 0 && index < up.length && follows(up[index] as Card, up[index - 1] as Card);
  const inRun = up.map((_, index) => isJoined(index) && isJoined(index + 1));

  const step = Math.min(card.width * (1 + LANE_GAP), track.width / track.lanes);
  const left = track.x + (track.width - card.width - (track.lanes - 1) * step) / 2;
  const slotAt = (lane: number): Box => ({ x: left + lane * step, y: track.y, width: card.width, height: card.height });
  const boxes = divide(inRun, down.length, track.lanes, card).flatMap((part, lane) => {
    const strips = stripsOf(lane === 0 ? down.length : 0, part.slice(0, -1), track.height - card.height, card);
    // Short of whole, the card at the foot of a lane is printed as a covered one, and not mistaken for the top card.
    const last = lane < track.lanes - 1 ? card.height - 2 : card.height;
    return stack(slotAt(lane), [...strips, last]);
  });
  return { slot: slotAt(0), boxes: boxes.slice(0, down.length + up.length) };
}

/** The face-up cards of each lane, so that all the lanes come out about as long. */
function divide<T>(cards: readonly T[], faceDown: number, lanes: number, card: CardSize): T[][] {
  const length = cards.length + (faceDown * card.faceDown.least) / card.faceUp.least;
  const each = Math.min(Math.floor((length + lanes - 1) / lanes), Math.floor((cards.length - 1) / (lanes - 1 || 1)));
  const endOf = (lane: number): number => (lane < 0 ? 0 : cards.length - (lanes - 1 - lane) * each);
  return Array.from({ length: lanes }, (_, lane) => cards.slice(endOf(lane - 1), endOf(lane)));
}

/** The heights of a lane's covered cards. Face-down ones are squeezed first, then runs, then loose cards. */
function stripsOf(faceDown: number, inRun: readonly boolean[], room: number, card: CardSize): number[] {
  const { roomy, least } = card.faceUp;
  const thinnestDown = Math.min(card.faceDown.least, room / (faceDown + inRun.length));
  const upRoom = room - faceDown * thinnestDown;
  const runs = inRun.filter(Boolean).length;
  const loose = inRun.length - runs;

  const squeezedRun = (upRoom * RUN_SHARE) / (loose + runs * RUN_SHARE || 1);
  const leastRun = Math.max(squeezedRun, Math.min(upRoom / (inRun.length || 1), least));
  const looseStrip = Math.min((upRoom - runs * leastRun) / (loose || 1), roomy);
  const runStrip = Math.min((upRoom - loose * looseStrip) / (runs || 1), roomy);
  const upStrips = inRun.map((isInRun) => (isInRun ? runStrip : looseStrip));
  const downStrip = clamp((room - sum(upStrips)) / (faceDown || 1), thinnestDown, card.faceDown.roomy);
  return [...Array<number>(faceDown).fill(downStrip), ...upStrips];
}

function stack(slot: Box, heights: readonly number[]): Box[] {
  let { y } = slot;
  return heights.map((height) => {
    y += height;
    return { ...slot, y: y - height, height };
  });
}

/** How far below the first card each card of a group hangs in the hand, even if they lay in different lanes. */
export function carriedOffsets(group: readonly Box[], card: CardSize): number[] {
  const strips = group.map(({ height }) => Math.min(height, card.faceUp.roomy));
  return strips.map((_, index) => sum(strips.slice(0, index)));
}

/** The height in which a column is easy to read and to touch, though not yet roomy. */
export function easyHeight({ down, up }: Pile<null>, { height, faceUp, faceDown }: CardSize): number {
  return down.length * faceDown.least + (Math.max(up.length - 1, 0) * (faceUp.least + faceUp.roomy)) / 2 + height;
}
