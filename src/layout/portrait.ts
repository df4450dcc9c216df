import { type Box, bottomOf, clamp, rightOf } from './box';
import { type CardSize, cardSize, TOUCH_SIZE, widthInLane } from './card-size';
import { type Dock, fannedWidth, type Grid, type Needs, type Zones } from './zones';

/** The table's least height, in card widths. Narrower cards than the width allows leave room for long columns. */
const LEAST_HEIGHT = 8.6;
/** Fewer lanes than this would make cards so large that messages had no room beside the stock. */
const FEWEST_LANES = 6;
const RESERVE_LANES = 1.4;
/** The status stands beside the top row if this share of the width is free, and otherwise above it. */
const STATUS_SHARE = 0.4;
/** A stock that deals rows fans its deals, in this many lanes. */
const DEALING_STOCK_LANES = 1.9;

/** For the right hand: foundations above the columns; the stock and waste below them, sharing a row with messages. */
export function portraitZones(area: Box, needs: Needs): Zones {
  const pitch = area.width / Math.max(needs.column, FEWEST_LANES);
  const card = cardSize(Math.min(widthInLane(pitch), area.height / LEAST_HEIGHT));
  const margin = Math.round(card.width * 0.1);
  const reserveWidth = needs.reserve * RESERVE_LANES * pitch;
  const lanePitch = (area.width - reserveWidth) / needs.column;

  const freeWidth = area.width - (needs.foundation + needs.cell) * lanePitch;
  const isStatusBeside = freeWidth >= area.width * STATUS_SHARE;
  const status = isStatusBeside
    ? { ...area, width: freeWidth, height: card.height + 2 * margin }
    : { ...area, height: Math.round(clamp(area.width * 0.088, 28, 48)) };
  const rowY = isStatusBeside ? area.y + margin : bottomOf(status);
  const row = (x: number, across: number): Grid => ({
    x,
    y: rowY,
    width: across * lanePitch,
    height: card.height,
    across,
  });

  const top = rowY + card.height + Math.max(2 * margin - 3, 3);
  const floor = bottomOf(area) - Math.max(TOUCH_SIZE + 2, needs.stock * (card.height + Math.max(2 * margin - 2, 4)));
  const stockRow = { ...area, y: floor, height: bottomOf(area) - floor };
  const { stock, waste, besideStock } = divideStockRow(stockRow, needs, card, pitch);
  const dockTop = Math.min(top + 2 * card.height, floor);
  const dock: Dock = { ...area, y: dockTop, height: bottomOf(area) - dockTop };
  return {
    card,
    status,
    columns: { x: area.x + reserveWidth, y: top, width: area.width - reserveWidth, height: floor - top },
    grids: {
      foundation: row(
        area.x +
          (needs.cell || isStatusBeside || needs.reserve ? area.width - needs.foundation * lanePitch : freeWidth / 2),
        needs.foundation,
      ),
      cell: row(area.x, needs.cell),
      reserve: { x: area.x, y: top, width: reserveWidth, height: card.height, across: 1 },
      stock,
      waste,
    },
    dock: needs.stock ? { ...dock, besideStock } : dock,
  };
}

function divideStockRow(
  row: Box,
  needs: Needs,
  card: CardSize,
  pitch: number,
): { stock: Grid; waste: Grid; besideStock: Box } {
  const lane = Math.max(pitch, TOUCH_SIZE) + 4;
  const stockWidth = needs.waste ? lane : pitch * DEALING_STOCK_LANES;
  const wasteWidth = fannedWidth(needs, card, Math.max(pitch, TOUCH_SIZE));
  const stock = { ...row, x: rightOf(row) - stockWidth, width: stockWidth, across: 1 };
  const waste = { ...stock, x: stock.x - wasteWidth, width: wasteWidth };
  return { stock, waste, besideStock: { ...row, width: waste.x - row.x } };
}
