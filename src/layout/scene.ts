import { type Card, cardOf, SUITS } from '../engine/card';
import type { Place } from '../engine/position';
import type { Settings } from '../game/settings';
import type { State } from '../game/state';
import { type Pile, type View, viewOf } from '../game/view';
import { type Box, contains, type Point } from './box';
import { fanColumn, spreadCards } from './columns';
import { type Frame, frameFor, type Viewport } from './frame';

export interface Spot {
  /** `null` for a face-down card. */
  readonly card: Card | null;
  readonly pile: Pile;
  /** 0 for the deepest card of the pile. */
  readonly depth: number;
  /** The part that shows. It starts at the card's top left corner. */
  readonly box: Box;
  /** Part of a column that is spread out above the rest of the table. */
  readonly raised: boolean;
  /** Whether the player can lift it now. */
  readonly reachable: boolean;
}

export interface PileLayout {
  readonly pile: Pile;
  /** Where a drop lands. */
  readonly box: Box;
  /** Where the first card lies. */
  readonly slot: Box;
  readonly spots: readonly Spot[];
  /** The button that spreads a crowded column. */
  readonly handle?: Box;
}

/** Where everything is. The canvas and the DOM layer both draw this, so they cannot disagree. */
export interface Scene extends View {
  readonly frame: Frame;
  /** The columns, then the foundations. */
  readonly piles: readonly PileLayout[];
  readonly settings: Settings;
}

export function sceneOf(state: State, viewport: Viewport): Scene {
  const view = viewOf(state);
  const frame = frameFor(viewport, view.position.columns.length, state.settings.leftHanded);
  const piles = [...layOutColumns(view, frame), ...layOutFoundations(view, frame)];
  return { ...view, frame, piles, settings: state.settings };
}

function layOutColumns({ position, spread }: View, frame: Frame): PileLayout[] {
  return position.columns.map((column, pile) => {
    const lane = frame.lanes[pile] as Box;
    const { slot, strips, handle } = fanColumn(column, lane, frame);
    const isSpread = pile === spread;
    const boxes = isSpread
      ? [...strips.slice(0, column.down.length), ...spreadCards(column.up.length, pile, frame)]
      : strips;
    const spots = [...column.down, ...column.up].map((card, depth): Spot => {
      const raised = isSpread && card !== null;
      const reachable = spread === undefined ? card !== null : raised;
      return { card, pile, depth, box: boxes[depth] as Box, raised, reachable };
    });
    return { pile, box: lane, slot, spots, handle };
  });
}

function layOutFoundations({ position, spread }: View, frame: Frame): PileLayout[] {
  return SUITS.map((pile) => {
    const box = frame.foundations[pile];
    const height = position.foundations[pile];
    const spots = Array.from({ length: height }, (_, depth): Spot => {
      const reachable = spread === undefined && depth === height - 1;
      return { card: cardOf(depth + 1, pile), pile, depth, box, raised: false, reachable };
    });
    return { pile, box, slot: box, spots };
  });
}

/** Where a card dropped at `point` is meant to go. A lane counts all the way down the screen. */
export function placeAt({ lanes, foundationZone }: Frame, point: Point): Place | undefined {
  if (contains(foundationZone, point)) return 'F';
  const column = lanes.findIndex((lane) => contains(lane, { x: point.x, y: lane.y }));
  return column < 0 ? undefined : column;
}
