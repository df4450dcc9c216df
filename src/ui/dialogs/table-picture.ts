import { isRed, suitOf } from '../../engine/card';
import { type MaybeCard, type Pile, pilesOfKind } from '../../engine/pile';
import type { Position } from '../../engine/position';

const SVG = 'http://www.w3.org/2000/svg';
const [WIDTH, HEIGHT, MARGIN] = [120, 96, 5];
const CARD_RATIO = 1.4;

function shape(tag: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A sketch of a table: the other piles in a row, and the columns below them. */
export function tablePicture({ piles }: Position): Element {
  const columns = pilesOfKind(piles, 'column');
  const others = [
    ...piles.filter(({ kind }) => kind !== 'column' && kind !== 'foundation'),
    ...pilesOfKind(piles, 'foundation'),
  ];
  const pitch = (WIDTH - 2 * MARGIN) / Math.max(columns.length, others.length);
  const width = pitch * 0.86;
  const picture = shape('svg', { class: 'table-picture', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' });

  /** `undefined` is an empty place. */
  const draw = (card: MaybeCard | undefined, x: number, y: number): void => {
    const look = card ? 'face' : card === null ? 'back' : 'place';
    picture.append(shape('rect', { class: look, x, y, width, height: width * CARD_RATIO, rx: 1.4 }));
    const ink = card && (isRed(suitOf(card)) ? 'red' : 'black');
    if (ink)
      picture.append(shape('rect', { class: ink, x: x + 1.6, y: y + 1.5, width: width * 0.42, height: 2.2, rx: 1 }));
  };
  const cardsOf = ({ down, up }: Pile): MaybeCard[] => [...down.map(() => null), ...up];

  for (const [index, pile] of others.entries()) {
    const fromLeft = pile.kind === 'foundation' ? Math.max(columns.length - others.length, 0) + index : index;
    draw(cardsOf(pile).at(-1), MARGIN + fromLeft * pitch, MARGIN);
  }
  for (const [index, column] of columns.entries()) {
    const x = (WIDTH - columns.length * pitch) / 2 + index * pitch;
    let y = MARGIN + width * CARD_RATIO + 4;
    for (const card of cardsOf(column)) {
      draw(card, x, y);
      y += card ? 5.4 : 2.2;
    }
  }
  return picture;
}
