import { type Pile, pilesOfKind } from '../engine/pile';
import type { Settings } from '../game/settings';
import type { View } from '../game/view';
import { type Box, bottomOf } from './box';
import { classicZones } from './classic';
import { easyHeight } from './columns';
import { lanesNeeded, shareLanes, type Tracks } from './lanes';
import { oneHandedZones } from './one-handed';
import { sidewaysZones } from './sideways';
import { countPiles, isDockBelow, lowered, mirrored, type PileCounts, type Viewport, type Zones } from './zones';

/** Given width to spare, cards shrink to this before a long column goes without another lane. */
const LEAST_WIDTH = 28;
/** Upright, they shrink unasked by no more than one lane in ten, and only for strips that would be far too thin. */
const UPRIGHT = { leastShare: 0.88, tolerance: 0.9 };
const NARROW_CARD = 32;
/** In the one-handed layout the columns keep this many cards' height, and rise a card at a time as they grow. */
const ONE_HANDED_HEIGHT = 2.5;
/** Between the longest column and the dock. */
const CLEARANCE = 2;

/** The zones as they are for one position, and each column's track. */
export interface Frame extends Zones, Tracks {
  readonly area: Box;
}

export function frameFor({ position, spread }: View, viewport: Viewport, settings: Settings): Frame {
  const { area, shape, dockHeight } = viewport;
  const columns = pilesOfKind(position.piles, 'column');
  const isOneHanded = settings.reach && shape === 'upright';
  let zones = clearOfDock(zonesFor(viewport, countPiles(position), settings), dockHeight, columns);
  if (isOneHanded) zones = lowered(zones, dropFor(zones, columns, bottomOf(area)));

  const { card, columns: box } = zones;
  const leastWidth = shape === 'upright' ? card.width * UPRIGHT.leastShare : Math.min(LEAST_WIDTH, card.width);
  const tolerance = shape === 'upright' ? UPRIGHT.tolerance : 1;
  return { area, ...zones, ...shareLanes(columns, { box, card, leastWidth, tolerance }, spread) };
}

function zonesFor({ area, shape }: Viewport, counts: PileCounts, { reach, leftHanded }: Settings): Zones {
  const forHand = (zones: Zones): Zones => (leftHanded ? mirrored(zones, area) : zones);
  if (shape === 'sideways') return forHand(sidewaysZones(area, counts));
  if (shape === 'upright' && reach) return forHand(oneHandedZones(area, counts));
  const zones = classicZones(area, counts, shape === 'wide');
  // Its stock is on the left hand's side as it is.
  return counts.stock ? zones : forHand(zones);
}

/**
 * A dock below the columns takes its height from them, so that nothing in it covers a card. They leave room for a short
 * message, so that one moves no card, unless a column of narrow cards needs that room to be read.
 */
function clearOfDock(zones: Zones, dockHeight: number, piles: readonly Pile<null>[]): Zones {
  const { columns, dock, card, status } = zones;
  const dockTop = bottomOf(dock) - Math.min(dockHeight, dock.height);
  const isCramped =
    card.width < NARROW_CARD && piles.some((pile) => lanesNeeded(pile, columns.height - CLEARANCE, card, 1) > 1);
  const kept = isCramped && status && !dock.besideStock ? dockTop : bottomOf(columns);
  const floor = isDockBelow(zones) ? Math.min(kept, dockTop) : bottomOf(columns);
  return { ...zones, columns: { ...columns, height: floor - CLEARANCE - columns.y } };
}

/** Whole steps from the table's foot, so that neither a move nor a message shifts the table without need. */
function dropFor({ card, columns: box }: Zones, columns: readonly Pile<null>[], foot: number): number {
  const needed = Math.max(ONE_HANDED_HEIGHT * card.height, ...columns.map((column) => easyHeight(column, card)));
  const steps = Math.ceil((needed + foot - bottomOf(box)) / card.height);
  return Math.max(foot - steps * card.height - box.y, 0);
}
