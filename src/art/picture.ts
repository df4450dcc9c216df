import { paintBack } from './back';
import { type CardMetrics, type Context2D, metricsOf, placed } from './canvas';
import type { Art } from './courts';
import { paintPrint, printHeight } from './face';
import type { Look } from './look';
import { paintArrowhead, paintArrowShaft, paintLastMoved, paintRing, paintVeil, RINGS } from './marks';
import { type Paper, paintPaper, paintShadow } from './paper';
import type { Print } from './print';
import { type FoundationSlot, paintFoundationSlot, paintSlot, SLOT_SIGNS } from './slots';
import { paintPip } from './symbols';

type Painter = (ctx: Context2D, size: CardMetrics, look: Look) => void;

const PAINTERS = {
  back: (ctx, size, look) => {
    paintPaper(ctx, size, look, { isWarm: false });
    paintBack(ctx, size, look.back);
  },
  'lifted-shadow': (ctx, size) => paintShadow(ctx, size, 0.11, 0, '#00000066'),
  'last-moved': paintLastMoved,
  veil: paintVeil,
  arrowhead: paintArrowhead,
  'arrow-shaft': paintArrowShaft,
} satisfies Record<string, Painter>;

/** A pip alone, in any colour. */
interface Confetto extends Required<Pick<FoundationSlot, 'suit'>> {
  readonly colour: string;
}

/** Anything that can be painted. Each picture is placed as if it were a card. */
export type Picture =
  keyof typeof PAINTERS | keyof typeof RINGS | keyof typeof SLOT_SIGNS | Print | Paper | Confetto | FoundationSlot;

export function isPrint(picture: Picture): picture is Print {
  return typeof picture === 'object' && 'face' in picture;
}

/** Room for shadows and rings on each side of a card, in card widths. */
const MARGIN = 0.14;

/** In device pixels. The card's corner lies `margin` in from the picture's. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
}

export function extentOf(picture: Picture, look: Look): Extent {
  const size = metricsOf(look);
  const margin = isPrint(picture) ? 1 : Math.ceil(MARGIN / size.pixel);
  const padded = (length: number): number => Math.round(length / size.pixel) + 2 * margin;
  return { width: padded(1), height: padded(isPrint(picture) ? printHeight(picture, size) : size.height), margin };
}

/** Paints with the card's corner at (x, y), in device pixels. */
export function paintPicture(ctx: Context2D, x: number, y: number, picture: Picture, look: Look, art: Art): void {
  const size = metricsOf(look);
  placed(ctx, x, y, 1 / size.pixel, () => {
    if (typeof picture === 'string') {
      if (isKeyOf(RINGS, picture)) paintRing(ctx, size, RINGS[picture]);
      else if (isKeyOf(SLOT_SIGNS, picture)) paintSlot(ctx, size, picture);
      else PAINTERS[picture](ctx, size, look);
    } else if (isPrint(picture)) paintPrint(ctx, size, picture, look, art);
    else if ('isWarm' in picture) paintPaper(ctx, size, look, picture);
    else if ('colour' in picture) paintPip(ctx, picture.suit, 0.5, size.height / 2, 0.5, picture.colour);
    else paintFoundationSlot(ctx, size, picture);
  });
}

function isKeyOf<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return name in table;
}
