import { type Pile, pilesOfKind } from '../engine/pile';
import type { Settings } from '../game/settings';
import type { View } from '../game/view';
import { type Box, bottomOf } from './box';
import { easyHeight } from './columns';
import { landscapeZones } from './landscape';
import { shareLanes, type Tracks } from './lanes';
import { portraitZones } from './portrait';
import { isDockBelow, lowered, mirrored, needsOf, type Viewport, type Zones } from './zones';

/** In landscape, cards shrink to this width before a long column goes without another lane. */
const LEAST_LANDSCAPE_WIDTH = 28;
/** In the one-handed layout the columns keep this many cards' height, and rise a card at a time as they grow. */
const ONE_HANDED_HEIGHT = 2.5;
/** Between the longest column and the dock. */
const CLEARANCE = 2;

/** The zones as they are for one position, and each column's track. */
export interface Frame extends Zones, Tracks {
  readonly area: Box;
}

export function frameFor({ position, spread }: View, viewport: Viewport, settings: Settings): Frame {
  const { area, landscape } = viewport;
  const columns = pilesOfKind(position.piles, 'column');
  let zones = (landscape ? landscapeZones : portraitZones)(area, needsOf(position));
  if (settings.leftHanded) zones = mirrored(zones, area);
  zones = clearOfDock(zones, viewport.dockHeight);
  if (settings.reach && !landscape) zones = lowered(zones, dropFor(zones, columns, bottomOf(area)));

  const { card, columns: box } = zones;
  const leastWidth = landscape ? Math.min(LEAST_LANDSCAPE_WIDTH, card.width) : card.width;
  return { area, ...zones, ...shareLanes(columns, { box, card, leastWidth }, spread) };
}

/** A dock below the columns takes its height from them, so that nothing in it covers a card. */
function clearOfDock(zones: Zones, dockHeight: number): Zones {
  const { columns, dock } = zones;
  const dockTop = bottomOf(dock) - Math.min(dockHeight, dock.height);
  const floor = isDockBelow(zones) ? Math.min(bottomOf(columns), dockTop) : bottomOf(columns);
  return { ...zones, columns: { ...columns, height: floor - CLEARANCE - columns.y } };
}

/** Whole steps from the table's foot, so that neither a move nor a message shifts the table without need. */
function dropFor({ card, columns: box }: Zones, columns: readonly Pile<null>[], foot: number): number {
  const needed = Math.max(ONE_HANDED_HEIGHT * card.height, ...columns.map((column) => easyHeight(column, card)));
  const steps = Math.ceil((needed + foot - bottomOf(box)) / card.height);
  return Math.max(foot - steps * card.height - box.y, 0);
}
