import { type Box, below, bottomOf, clamp, rightOf } from './box';
import { type CardSize, cardSize, TOUCH_SIZE, widthInLane } from './card-size';
import { fannedWidth, type Grid, MESSAGE_HEIGHT, type PileCounts, STATUS_SHARE, type Zones } from './zones';

/** The table's least height, in card widths. Narrower cards than the width allows leave room for long columns. */
const LEAST_HEIGHT = 8.6;
/** Fewer lanes than this would make cards so large that messages had no room beside the stock. */
const FEWEST_LANES = 6;
const RESERVE_LANES = 1.4;
/** A stock that deals rows fans its deals, in this many lanes. */
const DEALING_STOCK_LANES = 1.9;

/** For the right thumb: foundations above the columns; the stock and waste below them, sharing a row with messages. */
export function oneHandedZones(area: Box, counts: PileCounts): Zones {
  const pitch = area.width / Math.max(counts.column, FEWEST_LANES);
  const card = cardSize(Math.min(widthInLane(pitch), area.height / LEAST_HEIGHT));
  // Narrow cards come with long columns, which need every pixel.
  const gap = Math.max(Math.round(card.width * 0.2) - 3, 3);
  const reserveWidth = counts.reserve * RESERVE_LANES * pitch;
  const columnsWidth = area.width - reserveWidth;

  const { status, ...topRow } = divideTopRow(area, counts, card, columnsWidth / counts.column);
  const top = bottomOf(topRow.foundation) + gap;
  const floor = bottomOf(area) - Math.max(MESSAGE_HEIGHT, counts.stock * (card.height + gap + 1));
  const { besideStock, ...stockRow } = divideStockRow(below(area, floor), counts, card, pitch);
  const reserve = { x: area.x, y: top, width: reserveWidth, height: card.height, across: 1 };
  return {
    card,
    status,
    columns: { x: rightOf(reserve), y: top, width: columnsWidth, height: floor - top },
    grids: { ...topRow, ...stockRow, reserve },
    dock: {
      ...below(area, Math.min(top + 2 * card.height, floor)),
      besideStock: counts.stock ? besideStock : undefined,
    },
  };
}

/** The piles of this row stand in line with the columns. */
function divideTopRow(
  area: Box,
  counts: PileCounts,
  card: CardSize,
  pitch: number,
): { status: Box; foundation: Grid; cell: Grid } {
  const margin = Math.round(card.width * 0.1);
  const freeWidth = area.width - (counts.foundation + counts.cell) * pitch;
  const isStatusBeside = freeWidth >= area.width * STATUS_SHARE;
  const status = isStatusBeside
    ? { ...area, width: freeWidth, height: card.height + 2 * margin }
    : { ...area, height: Math.round(clamp(area.width * 0.088, 28, 48)) };

  const y = isStatusBeside ? area.y + margin : bottomOf(status);
  const row = (x: number, across: number): Grid => ({ x, y, width: across * pitch, height: card.height, across });
  const isCentred = !isStatusBeside && counts.reserve === 0;
  const right = rightOf(area) - (isCentred ? freeWidth / 2 : 0);
  return {
    status,
    foundation: row(right - counts.foundation * pitch, counts.foundation),
    cell: row(area.x, counts.cell),
  };
}

function divideStockRow(
  row: Box,
  counts: PileCounts,
  card: CardSize,
  pitch: number,
): { stock: Grid; waste: Grid; besideStock: Box } {
  const lane = Math.max(pitch, TOUCH_SIZE);
  const stockWidth = counts.waste ? lane + 4 : pitch * DEALING_STOCK_LANES;
  const wasteWidth = fannedWidth(counts, card, lane);
  const stock = { ...row, x: rightOf(row) - stockWidth, width: stockWidth, across: 1 };
  const waste = { ...stock, x: stock.x - wasteWidth, width: wasteWidth };
  return { stock, waste, besideStock: { ...row, width: waste.x - row.x } };
}
