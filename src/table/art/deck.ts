import { type Card, DECK, SUITS, type Suit, suitOf } from '../../engine/card';
import type { CardBack } from '../../game/settings';
import { FULL_FACE_WIDTH } from '../../layout/card-size';
import { paintBack } from './back';
import { type CardMetrics, type Context2D, createContext, placed } from './canvas';
import type { Art } from './courts';
import { paintFace } from './face';
import { inkOf, paperOf } from './inks';
import { paintLastMoved, paintRing, paintSlot, paintVeil, RINGS } from './marks';
import { paintPaper, paintShadow } from './paper';
import { planSheets, type SheetCell } from './sheets';

export { type Art, loadArt } from './courts';

export interface DeckStyle {
  /** In CSS px. Rounded to whole device pixels, as is the height. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  resolution: number;
  fourColour: boolean;
  back: CardBack;
  dark: boolean;
}

type RingName = keyof typeof RINGS;
export type Picture = Card | RingName | 'back' | 'slot' | `slot-${Suit}` | 'lifted-shadow' | 'last-moved' | 'veil';

export interface Deck {
  style: DeckStyle;
  /** Room for shadows and rings on each side of the card in its frame, in device pixels. */
  margin: number;
  sheets: HTMLCanvasElement[];
  frames: Map<Picture, SheetCell>;
}

/** Pauses after each picture, with the sheet that it is on. */
export type Painting = Generator<Context2D, Deck>;

interface Painter {
  picture: Picture;
  /** Whether it starts from a blank card. */
  onPaper?: boolean;
  paint: (ctx: Context2D) => void;
}

/** In card widths. */
const MARGIN = 0.1;

function listPainters(art: Art, size: CardMetrics, { fourColour, back, dark }: DeckStyle): Painter[] {
  const faces = DECK.map((card): Painter => {
    const face = { card, ink: inkOf(suitOf(card), fourColour), paper: paperOf(dark) };
    return { picture: card, onPaper: true, paint: (ctx) => paintFace(ctx, size, face, art) };
  });
  const rings = Object.keys(RINGS) as RingName[];
  return [
    ...faces,
    { picture: 'back', onPaper: true, paint: (ctx) => paintBack(ctx, size, back) },
    { picture: 'slot', paint: (ctx) => paintSlot(ctx, size) },
    ...SUITS.map((suit): Painter => ({ picture: `slot-${suit}`, paint: (ctx) => paintSlot(ctx, size, suit) })),
    ...rings.map((picture): Painter => ({ picture, paint: (ctx) => paintRing(ctx, size, RINGS[picture]) })),
    { picture: 'lifted-shadow', paint: (ctx) => paintShadow(ctx, size, 0.075, 0, '#00000070') },
    { picture: 'last-moved', paint: (ctx) => paintLastMoved(ctx, size) },
    { picture: 'veil', paint: (ctx) => paintVeil(ctx, size) },
  ];
}

/** Paints every picture that the table needs, to be shown pixel for pixel. */
export function* paintDeck(art: Art, style: DeckStyle): Painting {
  const { resolution } = style;
  const width = Math.round(style.width * resolution);
  const height = Math.round(style.height * resolution);
  const margin = Math.ceil(width * MARGIN);
  const size = {
    height: height / width,
    pixel: 1 / width,
    point: resolution / width,
    small: style.width < FULL_FACE_WIDTH,
  };

  // Blurring is slow, so the blank card is painted once and copied.
  const blank = createContext(width + 2 * margin, height + 2 * margin);
  placed(blank, margin, margin, width, () => paintPaper(blank, size, paperOf(style.dark)));

  const painters = listPainters(art, size, style);
  const frames = new Map<Picture, SheetCell>();
  const sheets: HTMLCanvasElement[] = [];
  for (const sheet of planSheets(painters.length, blank.canvas.width, blank.canvas.height)) {
    const ctx = createContext(sheet.width, sheet.height);
    for (const frame of sheet.frames) {
      const { picture, onPaper, paint } = painters[frames.size] as Painter;
      if (onPaper) ctx.drawImage(blank.canvas, frame.x, frame.y);
      placed(ctx, frame.x + margin, frame.y + margin, width, () => paint(ctx));
      frames.set(picture, frame);
      yield ctx;
    }
    sheets.push(ctx.canvas);
  }
  return { style, margin, sheets, frames };
}
