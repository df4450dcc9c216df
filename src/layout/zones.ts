import { type PileKind, pilesOfKind } from '../engine/pile';
import type { VisiblePosition } from '../engine/position';
import { type Box, contains, rightOf } from './box';
import { type CardSize, TOUCH_SIZE } from './card-size';

export interface Viewport {
  /** What the toolbar and the screen's safe area leave for the table. */
  readonly area: Box;
  /** A phone on its side is `sideways`. Any window that is wider than high, but not so low, is `wide`. */
  readonly shape: 'upright' | 'sideways' | 'wide';
  /** The height of the messages and the coach's panel, as they are now. */
  readonly dockHeight: number;
}

/** What a game needs room for: how many piles of each kind, and how many cards the waste shows at once. */
export type PileCounts = Readonly<Record<PileKind | 'fanned', number>>;

/** Holds the piles of one kind, in rows of `across`. */
export interface Grid extends Box {
  readonly across: number;
}

/** The place of messages, warnings and the coach's panel. They fill it from the bottom up. */
export interface Dock extends Box {
  /** Where the stock shares the dock's bottom row, the part of that row that is left for messages. */
  readonly besideStock?: Box;
}

/** How the table is divided. It stays the same for a whole game, wherever the cards are. */
export interface Zones {
  readonly card: CardSize;
  readonly columns: Box;
  readonly grids: Partial<Record<PileKind, Grid>>;
  readonly dock: Dock;
  /** Absent where the status stands with the toolbar. */
  readonly status?: Box;
  /** Whether the gap above the columns has room for their numbers. */
  readonly hasNumberRow?: boolean;
}

/** Two lines of a message, or one with a button. */
export const MESSAGE_HEIGHT = TOUCH_SIZE + 2;
/** The status stands beside the top row if this share of the width is free, and otherwise above it. */
export const STATUS_SHARE = 0.4;

/** How much of a fanned card in the waste shows, in card widths. */
export const FAN_STEP = 0.42;

export function countPiles({ variant, piles }: VisiblePosition): PileCounts {
  const count = (kind: PileKind): number => pilesOfKind(piles, kind).length;
  return {
    column: count('column'),
    foundation: count('foundation'),
    cell: count('cell'),
    stock: count('stock'),
    waste: count('waste'),
    reserve: count('reserve'),
    fanned: count('waste') * (variant.stock?.cardsPerDraw ?? 0),
  };
}

/** The width of a waste whose cards fan sideways, in a lane of `pitch`. */
export function fannedWidth({ fanned }: PileCounts, card: CardSize, pitch: number): number {
  return fanned && pitch + (fanned - 1) * FAN_STEP * card.width;
}

/** The share of a grid that belongs to one of its `count` piles. */
export function shareOf({ x, y, width, height, across }: Grid, index: number, count: number): Box {
  const size = { width: width / across, height: height / Math.ceil(count / across) };
  return { x: x + (index % across) * size.width, y: y + Math.floor(index / across) * size.height, ...size };
}

/** Whether the dock lies below the columns, and not beside them. */
export function isDockBelow({ columns, dock }: Zones): boolean {
  return contains(dock, { x: columns.x + columns.width / 2, y: dock.y });
}

function withBoxes(zones: Zones, change: <T extends Box>(box: T) => T): Zones {
  const { columns, grids, dock, status } = zones;
  return {
    ...zones,
    columns: change(columns),
    grids: Object.fromEntries(Object.entries(grids).map(([kind, grid]) => [kind, change(grid)])),
    dock: { ...change(dock), besideStock: dock.besideStock && change(dock.besideStock) },
    status: status && change(status),
  };
}

/** For the left hand. The zones swap sides, but the piles in each keep their order. */
export function mirrored(zones: Zones, area: Box): Zones {
  return withBoxes(zones, (box) => ({ ...box, x: area.x + rightOf(area) - rightOf(box) }));
}

/** Brings the columns' heads, and all that lies above them, down towards the thumb. */
export function lowered(zones: Zones, drop: number): Zones {
  const { columns } = zones;
  const moved = withBoxes(zones, (box) => (box.y <= columns.y ? { ...box, y: box.y + drop } : box));
  return { ...moved, columns: { ...moved.columns, height: columns.height - drop } };
}
