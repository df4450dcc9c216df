import { type Box, bottomOf, rightOf } from './box';
import { type CardSize, cardSize, TOUCH_SIZE, widthInLane } from './card-size';
import { WIDEST_LANE } from './lanes';
import { FAN_STEP, fannedWidth, type Grid, type PileCounts, type Zones } from './zones';

/** The table's least height, in card widths. */
const LEAST_HEIGHT = 6.5;
/** So that a long column can continue with no change in the cards' size. */
const SPARE_LANES = 1;
/** In lanes: between the columns and the other piles. */
const GAP = 0.25;
// In card widths.
const MARGIN = 0.1;
const SIDE_ROW = { pitch: 1.16, height: 1.56 };
/** Keeps the first column off the edge of the screen. */
const EDGE = 3;
/** The dock stands beside the columns if it gets this much each way, and the cards keep this share of their size. */
const SIDE_DOCK = { size: 196, cardShare: 0.88 };
/** Two lines of a message. */
const LOW_DOCK = 34;

/** For a phone on its side, in the right hand: the columns, then the other piles down the toolbar's side, with the stock lowest. */
export function sidewaysZones(area: Box, counts: PileCounts): Zones {
  const inner = { ...area, x: area.x + EDGE, width: area.width - EDGE };
  const narrow = withSide(inner, counts, counts.stock + counts.cell > 0 ? 2 : 1);
  const wide = withSide(inner, counts, 4);
  const isDockBeside =
    Math.min(wide.dock.width, wide.dock.height) >= SIDE_DOCK.size &&
    wide.card.width >= narrow.card.width * SIDE_DOCK.cardShare;
  return isDockBeside ? wide : withDockBelow(narrow, area);
}

/** With the other piles in rows of `across`, and the dock in the gap between the foundations and the rest. */
function withSide(area: Box, counts: PileCounts, across: number): Zones {
  const laneCount = counts.reserve * (1 + GAP) + counts.column + SPARE_LANES + GAP + across;
  const foundationRows = Math.ceil(counts.foundation / across);
  const lowRows = Math.ceil(counts.cell / across) + counts.stock;
  const sideHeight = (foundationRows + lowRows) * SIDE_ROW.height + riseOf(counts, across) + MARGIN;
  const card = cardSize(
    Math.min(area.height / Math.max(LEAST_HEIGHT, sideHeight), widthInLane(area.width / laneCount)),
  );
  const margin = Math.round(card.width * MARGIN);
  const pitch = Math.min(area.width / laneCount, card.width * SIDE_ROW.pitch);
  const rowHeight = card.height + margin;

  const width = Math.min(area.width, laneCount * card.width * WIDEST_LANE);
  const left = area.x + (area.width - width) / 2;
  const side = { x: left + width - across * pitch - margin / 2, width: across * pitch, across };
  const foundation = { ...side, y: area.y + margin / 2, height: foundationRows * rowHeight };
  const low = { ...side, y: bottomOf(area) - margin / 2 - lowRows * rowHeight, height: lowRows * rowHeight };

  const top = area.y + margin;
  const reserve = { x: left, y: top, width: counts.reserve * (1 + GAP) * pitch, height: card.height, across: 1 };
  const stockRow = divideStockRow(low, counts, card);
  // Beside a stock that is wide enough for a thumb, a waste of narrow cards reaches into the gap.
  const columnsWidth =
    Math.min(side.x - GAP * pitch + margin / 2, counts.waste ? stockRow.waste.x : side.x) - rightOf(reserve);
  return {
    card,
    columns: { x: rightOf(reserve), y: top, width: columnsWidth, height: bottomOf(area) - top },
    grids: { foundation, reserve, cell: low, ...stockRow },
    dock: { x: side.x, y: bottomOf(foundation), width: side.width, height: low.y - bottomOf(foundation) },
  };
}

/** In card widths. The waste fans sideways if its row has room, and otherwise rises by this much. */
function riseOf({ fanned }: PileCounts, across: number): number {
  return across > 2 ? 0 : Math.max(fanned - 1, 0) * FAN_STEP;
}

function divideStockRow(row: Grid, counts: PileCounts, card: CardSize): { stock: Grid; waste: Grid } {
  const pitch = row.width / row.across;
  const stockWidth = counts.waste ? Math.max(pitch, TOUCH_SIZE) : 2 * pitch;
  const stock = { ...row, x: rightOf(row) - stockWidth, width: stockWidth, across: 1 };
  const width = Math.max(Math.min(fannedWidth(counts, card, pitch), row.width - stockWidth), card.width);
  const rise = riseOf(counts, row.across) * card.width;
  return { stock, waste: { x: stock.x - width, y: row.y - rise, width, height: row.height + rise, across: 1 } };
}

function withDockBelow(zones: Zones, area: Box): Zones {
  const { card, columns, grids } = zones;
  const [x, y] = [grids.reserve?.x ?? columns.x, columns.y + 2 * card.height];
  return {
    ...zones,
    columns: { ...columns, height: columns.height - LOW_DOCK },
    dock: { x, y, width: rightOf(columns) - x, height: bottomOf(area) - y },
  };
}
