import { type Box, below, bottomOf, clamp, rightOf } from './box';
import { type CardSize, cardSize, TOUCH_SIZE, widthInLane } from './card-size';
import { WIDEST_LANE } from './lanes';
import { FAN_STEP, type Grid, MESSAGE_HEIGHT, type PileCounts, STATUS_SHARE, type Zones } from './zones';

/** The table's least height, in card widths. On a wide screen, long columns can continue in another lane. */
const LEAST_HEIGHT = { upright: 8.6, wide: 7.3 };
/** Stock, waste, a gap and four foundations. */
const FEWEST_LANES = 7;
/** In card widths: the least space between the cells and the foundations, and the pitch of each while that is short. */
const CELLS_APART = 0.4;
const CLOSE_PITCH = 1.1;
/** The reserve's count hangs below it, and is wider than a small card. */
const CAPTION_WIDTH = 84;
/** The room above the columns for their numbers, where the table can spare it. */
const NUMBER_ROW = 16;

/** The table that players know: stock, waste or cells on the left, foundations on the right, and the columns below. */
export function classicZones(area: Box, counts: PileCounts, isWide: boolean): Zones {
  const margin = clamp((area.width - 280) * 0.06, 2, 32);
  const inner = { ...area, x: area.x + margin, width: area.width - 2 * margin };
  const lanes = Math.max(counts.column, FEWEST_LANES);
  const card = cardFor(inner, counts, lanes, isWide);
  const pitch = Math.min(inner.width / lanes, card.width * WIDEST_LANE);
  const left = inner.x + (inner.width - lanes * pitch) / 2;

  const isRoomy = area.height > 640;
  const isStatusBeside = counts.stock + counts.cell === 0 && lanes - counts.foundation >= lanes * STATUS_SHARE;
  const statusHeight = isWide || isStatusBeside ? 0 : Math.round(clamp(area.height * 0.05, 24, 52));
  const y = area.y + (statusHeight || Math.round(card.width * (isRoomy ? 0.18 : 0.08)));
  const row = { x: left, y, width: lanes * pitch, height: card.height };
  const grids = divideRow(row, counts, card, pitch);
  const top = bottomOf(row) + (isRoomy ? Math.max(NUMBER_ROW, Math.round(card.width * 0.24)) : 5);

  const beside = { x: left, y: area.y, width: grids.foundation.x - left, height: bottomOf(row) - area.y };
  const status = isStatusBeside ? beside : { ...row, y: area.y, height: statusHeight };
  // With a reserve, the columns stand under the foundations, and keep as much room on their left as on their right.
  const reach = Math.min(left - inner.x, pitch);
  const x = counts.reserve ? grids.foundation.x - reach : inner.x;
  const width = counts.reserve ? grids.foundation.width + 2 * reach : inner.width;
  const floor = bottomOf(area) - MESSAGE_HEIGHT;
  return {
    card,
    status: isWide ? undefined : status,
    columns: { x, y: top, width, height: floor - top },
    grids: {
      ...grids,
      reserve: {
        x: left,
        y: top,
        width: counts.reserve * Math.max(pitch, CAPTION_WIDTH),
        height: card.height,
        across: 1,
      },
    },
    dock: below(area, Math.min(top + 2 * card.height, floor)),
    hasNumberRow: isRoomy,
  };
}

function cardFor(inner: Box, counts: PileCounts, lanes: number, isWide: boolean): CardSize {
  const { cell, stock, waste, foundation } = counts;
  const inRow = cell + waste + foundation;
  const width = Math.min(
    widthInLane(inner.width / lanes),
    inner.height / LEAST_HEIGHT[isWide ? 'wide' : 'upright'],
    (inner.width - stock * TOUCH_SIZE - inRow) / (inRow + (cell ? CELLS_APART : 0)),
  );
  const isTablet = !isWide && inner.height > 900;
  return cardSize(width, clamp((inner.height / inner.width - 1.68) / 0.3, isTablet ? 0.7 : 0, 1));
}

/** The piles stand over the columns' lanes, or closer together where that would leave nothing between the two sides. */
function divideRow(
  row: Box,
  counts: PileCounts,
  card: CardSize,
  pitch: number,
): Record<'foundation' | 'cell' | 'stock' | 'waste', Grid> {
  const stockWidth = Math.max(counts.waste ? pitch : 1.9 * pitch, TOUCH_SIZE);
  const fan = Math.max(counts.fanned - 1, 0) * FAN_STEP * card.width;
  const inRow = counts.cell + counts.waste + counts.foundation;
  const free = row.width - counts.stock * stockWidth - fan;
  const isFull = (inRow + CELLS_APART) * pitch > free && (counts.cell > 0 || counts.waste > 0) && fan === 0;
  const close = clamp((free - CELLS_APART * card.width) / inRow, card.width, card.width * CLOSE_PITCH);
  const step = Math.min(isFull ? close : pitch, pitch, free / inRow);
  // Closing up must not take the outermost cards off their columns' line.
  const inset = isFull ? Math.min((pitch - step) / 2, (free - inRow * step) / 4) : 0;

  const grid = (x: number, across: number, width = across * step): Grid => ({ ...row, x, width, across });
  return {
    cell: grid(row.x + inset, counts.cell),
    stock: grid(row.x, 1, stockWidth),
    waste: grid(row.x + stockWidth, 1, step + fan),
    foundation: grid(rightOf(row) - inset - counts.foundation * step, counts.foundation),
  };
}
