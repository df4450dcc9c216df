import { ACE, type Card, rankOf, type Suit, suitOf } from '../../engine/card';
import { type Art, JACK, paintFigure } from './courts';
import { GOLD } from './inks';
import { type CardSize, disc, fill, outline, type Pen, placed, snap, stroke } from './pen';
import { paintPip, paintRank } from './symbols';

export interface Face {
  card: Card;
  ink: string;
  paper: string;
}

/** For Two to Ten: the heights of the pips in each side file and in the middle one, from -1 (top) to 1. */
// biome-ignore format: one rank to a line
const PIP_FILES: [sides: number[], middle: number[]][] = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [[-1, 0, 1], [-0.5, 0.5]],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
];

/** Paints on a blank card. */
export function paintFace(pen: Pen, size: CardSize, face: Face, { courts }: Art): void {
  const rank = rankOf(face.card);
  const suit = suitOf(face.card);
  const middle = size.small ? (size.height + 0.3) / 2 : size.height / 2;

  if (rank >= JACK && courts) (size.small ? paintPortrait : paintCourt)(pen, size, face, courts);
  else if (rank >= JACK) paintRank(pen, rank, 0.5, middle - 0.28, 0.56, face.ink);
  else if (face.card === 'AS') placed(pen, 0.5, middle, 1, () => paintAceOfSpades(pen, size, face));
  else if (size.small || rank === ACE) paintPip(pen, suit, 0.5, middle, size.small ? 0.62 : 0.46, face.ink);
  else paintPips(pen, rank, suit, middle, face.ink);

  paintIndex(pen, size, face);
  if (!size.small) upsideDown(pen, size, () => paintIndex(pen, size, face));
}

function upsideDown(pen: Pen, size: CardSize, paint: () => void): void {
  placed(pen, 1, size.height, -1, paint);
}

/** Rank on the left and suit on the right, side by side, since often only the top of a card shows. */
function paintIndex(pen: Pen, size: CardSize, { card, ink }: Face): void {
  const top = snap(size.small ? 0.05 : 0.042, size);
  const height = snap(size.small ? 0.235 : 0.15, size);
  const inset = 0.055 + height / 2;
  paintRank(pen, rankOf(card), inset - 0.01, top, height, ink, 0.06);
  paintPip(pen, suitOf(card), 1 - inset, top + height * 0.52, height * 1.05, ink);
}

function paintPips(pen: Pen, rank: number, suit: Suit, middle: number, ink: string): void {
  const [sides, centre] = PIP_FILES[rank - 2] ?? [[], []];
  const height = rank > 8 ? 0.195 : 0.22;
  const paintFile = (x: number, levels: number[]): void => {
    for (const level of levels) paintPip(pen, suit, x, middle + level * 0.355, level > 0 ? -height : height, ink);
  };
  paintFile(0.275, sides);
  paintFile(0.5, centre);
  paintFile(0.725, sides);
}

/** The North Star in a spade, inside a compass ring, centred on the origin. */
function paintAceOfSpades(pen: Pen, size: CardSize, { ink, paper }: Face): void {
  const line = Math.max(size.pixel, 0.006);
  if (!size.small) {
    stroke(pen, disc(0, 0, 0.41), GOLD, line);
    pen.setLineDash([0.008, (2 * Math.PI * 0.385) / 48 - 0.008]);
    stroke(pen, disc(0, 0, 0.385), GOLD, 0.022);
    pen.setLineDash([]);
  }
  placed(pen, 0, -0.02, size.small ? 0.74 : 0.6, () => {
    paintPip(pen, 'S', 0, 0, 1, ink);
    fill(pen, new Path2D('M0-.06L.13-.13L.06 0L.13 .13L0 .06L-.13 .13L-.06 0L-.13-.13Z'), GOLD);
    fill(pen, new Path2D('M0-.3L.04-.04L.24 0L.04 .04L0 .22L-.04 .04L-.24 0L-.04-.04Z'), paper);
  });
}

/** Head and shoulders, under the index. */
function paintPortrait(pen: Pen, size: CardSize, { card }: Face, courts: ImageBitmap): void {
  const top = snap(0.345, size);
  pen.save();
  pen.clip(outline(size, snap(0.04, size)));
  paintFigure(pen, courts, card, [0, top, 1, size.height - top - 0.02], 0.78);
  pen.restore();
}

/** The double-headed figure, in a frame whose corners make way for the indices. */
function paintCourt(pen: Pen, size: CardSize, { card }: Face, courts: ImageBitmap): void {
  const inset = snap(0.115, size);
  const notch = snap(0.13, size);
  const [across, down] = [1 - 2 * (inset + notch), size.height - 2 * (inset + notch)];
  const corner = (x: number, y: number): string => `a${notch} ${notch} 0 0 0 ${x * notch} ${y * notch}`;
  const frame = new Path2D(
    `M${inset + notch} ${inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
  );
  pen.save();
  pen.clip(frame);
  // The halves meet between two rows of pixels, or a seam would show.
  const waist = snap(size.height / 2, size);
  const paintHalf = (bottom: number): void =>
    paintFigure(pen, courts, card, [inset, inset, 1 - 2 * inset, bottom - inset]);
  paintHalf(waist);
  upsideDown(pen, size, () => paintHalf(size.height - waist));
  pen.restore();
  stroke(pen, frame, GOLD, snap(0.008, size));
}
