import type { Box, Point } from './box';
import { type CardSize, cardSize, FULL_FACE_WIDTH } from './card-size';

export interface Viewport {
  /** What the toolbar and the screen's safe area leave for the table. */
  readonly area: Box;
  readonly landscape: boolean;
  /** The height that messages and the coach's controls take below the columns. */
  readonly dockHeight: number;
}

/** The parts of the table that do not depend on where the cards are. */
export interface Frame {
  readonly card: CardSize;
  /** Each column's lane: they touch, so that no drop falls between two. */
  readonly lanes: readonly Box[];
  /** The piles that are no columns, in order. */
  readonly slots: readonly Box[];
  /** A card dropped anywhere in here finds its own foundation. */
  readonly foundationZone: Box;
  /** Where a crowded column's handle goes. In landscape, messages may cover the foot of a lane. */
  readonly handlesAt: 'head' | 'foot';
}

// The table's height in card widths. Narrower cards than the width allows leave room for long columns.
const PORTRAIT_HEIGHT = 8.6;
const LANDSCAPE_HEIGHT = { smallFace: 6.9, fullFace: 6.5 };
const CARD_SHARE_OF_LANE = 0.945;
const WIDEST_LANE = 1.3;

export function frameFor(viewport: Viewport, columnCount: number, slotCount: number, leftHanded: boolean): Frame {
  return (viewport.landscape ? landscapeFrame : portraitFrame)(viewport, columnCount, slotCount, leftHanded);
}

/** Foundations in a row above the columns, on the thumb's side. */
function portraitFrame(
  { area, dockHeight }: Viewport,
  columnCount: number,
  slotCount: number,
  leftHanded: boolean,
): Frame {
  const pitch = area.width / Math.max(columnCount, slotCount);
  const gap = Math.max(pitch * (1 - CARD_SHARE_OF_LANE), pitch * 0.15 - 6);
  const card = cardSize(Math.min(pitch - gap, area.height / PORTRAIT_HEIGHT));
  const margin = Math.round(card.width * 0.1);
  const foundationZone = { ...area, height: card.height + Math.round(margin * 2.5) };

  const top = area.y + foundationZone.height;
  const height = area.y + area.height - dockHeight - top - 2;
  const lanes = lanesFrom({ x: area.x, y: top, width: pitch, height }, columnCount);
  const firstLane = leftHanded ? 0 : Math.max(columnCount - slotCount, 0);
  const slots = eachSlot(slotCount, card, (index) => ({
    x: area.x + (firstLane + index + 0.5) * pitch - card.width / 2,
    y: area.y + margin,
  }));
  return { card, lanes, slots, foundationZone, handlesAt: 'foot' };
}

/** Foundations down one side, opposite the toolbar, so that the columns have the whole height. */
function landscapeFrame(
  { area, dockHeight }: Viewport,
  columnCount: number,
  slotCount: number,
  leftHanded: boolean,
): Frame {
  const laneCount = columnCount + 1.2;
  const fullFace = area.height / LANDSCAPE_HEIGHT.fullFace;
  const byHeight = fullFace >= FULL_FACE_WIDTH ? fullFace : area.height / LANDSCAPE_HEIGHT.smallFace;
  const card = cardSize(Math.min(byHeight, (area.width / laneCount) * 0.9));
  const pitch = Math.min(area.width / laneCount, card.width * WIDEST_LANE);
  const margin = Math.round(card.width * 0.12);

  const sideWidth = (laneCount - columnCount) * pitch;
  const left = area.x + (area.width - laneCount * pitch) / 2;
  const top = area.y + margin;
  const firstLane = { x: leftHanded ? left : left + sideWidth, y: top, width: pitch };
  const lanes = lanesFrom({ ...firstLane, height: area.height - dockHeight - margin - 2 }, columnCount);

  const sideX = leftHanded ? left + columnCount * pitch : left;
  const foundationZone = { x: sideX, y: area.y, width: sideWidth, height: area.height };
  const x = sideX + (pitch - card.width) / 2 + (leftHanded ? sideWidth - pitch : 0);
  const slots = eachSlot(slotCount, card, (index) => ({ x, y: top + index * (card.height + margin) }));
  return { card, lanes, slots, foundationZone, handlesAt: 'head' };
}

function lanesFrom(first: Box, count: number): Box[] {
  return Array.from({ length: count }, (_, index) => ({ ...first, x: first.x + index * first.width }));
}

function eachSlot(count: number, { width, height }: CardSize, corner: (index: number) => Point): Box[] {
  return Array.from({ length: count }, (_, index) => ({ ...corner(index), width, height }));
}
