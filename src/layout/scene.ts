import type { Card } from '../engine/card';
import type { Place } from '../engine/move';
import { FOUNDATION } from '../engine/move';
import type { Pile, PileId, PileKind } from '../engine/pile';
import { pilesOfKind } from '../engine/pile';
import type { Settings } from '../game/settings';
import type { State } from '../game/state';
import { type View, viewOf } from '../game/view';
import { type Box, contains, type Point } from './box';
import { fanColumn, spreadCards } from './columns';
import { type Frame, frameFor, type Viewport } from './frame';

export interface Spot {
  /** `null` for a face-down card. */
  readonly card: Card | null;
  readonly pile: PileId;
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
  readonly id: PileId;
  readonly kind: PileKind;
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
  /** In the order of the position's piles. */
  readonly piles: readonly PileLayout[];
  readonly settings: Settings;
}

export function sceneOf(state: State, viewport: Viewport): Scene {
  const view = viewOf(state);
  const columns = pilesOfKind(view.position.piles, 'column');
  const others = view.position.piles.slice(columns.length);
  const frame = frameFor(viewport, columns.length, others.length, state.settings.leftHanded);
  const piles = [
    ...columns.map((column, index) => layOutColumn(column, index, view, frame)),
    ...others.map((pile, index) => layOutStack(pile, frame.slots[index] as Box, view)),
  ];
  return { ...view, frame, piles, settings: state.settings };
}

function layOutColumn(column: Pile<null>, index: number, { spread }: View, frame: Frame): PileLayout {
  const { id, kind } = column;
  const lane = frame.lanes[index] as Box;
  const { slot, strips, handle } = fanColumn(column, lane, frame);
  const isSpread = id === spread;
  const boxes = isSpread
    ? [...strips.slice(0, column.down.length), ...spreadCards(column.up.length, index, frame)]
    : strips;
  const spots = [...column.down, ...column.up].map((card, depth): Spot => {
    const raised = isSpread && card !== null;
    const reachable = spread === undefined ? card !== null : raised;
    return { card, pile: id, depth, box: boxes[depth] as Box, raised, reachable };
  });
  return { id, kind, box: lane, slot, spots, handle };
}

function layOutStack({ id, kind, down, up }: Pile<null>, box: Box, { spread }: View): PileLayout {
  const spots = [...down, ...up].map((card, depth, all): Spot => {
    const reachable = spread === undefined && card !== null && depth === all.length - 1;
    return { card, pile: id, depth, box, raised: false, reachable };
  });
  return { id, kind, box, slot: box, spots };
}

/** Where a card dropped at `point` is meant to go. A lane counts all the way down the screen. */
export function placeAt({ frame, piles }: Scene, point: Point): Place | undefined {
  const cell = piles.find(({ kind, box }) => kind === 'cell' && contains(box, point));
  if (cell) return cell.id;
  if (contains(frame.foundationZone, point)) return FOUNDATION;
  return piles.find(({ kind, box }) => kind === 'column' && contains(box, { x: point.x, y: box.y }))?.id;
}
