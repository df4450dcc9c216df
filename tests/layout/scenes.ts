import { isEmpty, pilesOfKind } from '../../src/engine/pile';
import { sceneOf } from '../../src/layout/scene';
import { dealPosition } from '../../src/variants';
import { tableFor } from '../game/table-for';

export const SIZES = ['320x568', '375x667', '390x844', '568x320', '844x390', '768x1024', '1280x800', '2560x1440'];

/** What the toolbar leaves of a window, as rail.css has it. */
export function viewportOf(size, dockHeight = 0) {
  const [width, height] = size.split('x').map(Number);
  const shape = width <= height ? 'upright' : height < 500 ? 'sideways' : 'wide';
  const side = shape === 'sideways' ? Math.min(Math.max(64, width * 0.09), 120) : 0;
  const foot = { upright: Math.min(Math.max(48, height * 0.066), 58), sideways: 0, wide: 48 }[shape];
  return { area: { x: 0, y: 0, width: width - side, height: height - foot }, shape, dockHeight };
}

export function sceneFor(position, size, { spread, dockHeight, ...settings } = {}) {
  return sceneOf({ ...tableFor(position, settings).store.state, spread }, viewportOf(size, dockHeight));
}

export const dealOf = (variant) => dealPosition({ variant, seed: '1' });

/** A table with columns of these `[faceDown, faceUp]` lengths, and three cards or one on every other pile. */
export function tableWith(variant, ...lengths) {
  const deal = dealOf(variant);
  const deck = deal.variant.deck;
  let taken = 0;
  // Striding through the deck makes no runs. Layout does not mind if a card comes round again.
  const take = (count) => Array.from({ length: count }, () => deck[(taken++ * 5) % deck.length]);
  const piles = deal.piles.map((pile, index) => {
    if (pile.kind === 'column')
      return { ...pile, down: take(lengths[index]?.[0] ?? 0), up: take(lengths[index]?.[1] ?? 0) };
    return isEmpty(pile) ? { ...pile, up: take(pile.kind === 'waste' ? 3 : 1) } : pile;
  });
  return { ...deal, piles };
}

export const columnsOf = (scene) => pilesOfKind(scene.piles, 'column');
export const pileOf = (scene, id) => scene.piles.find((pile) => pile.id === id);
export const faceUpBoxes = ({ spots }) => spots.filter(({ card }) => card).map(({ box }) => box);
export const thinnest = (pile) => Math.min(...faceUpBoxes(pile).map(({ height }) => height));

const NEAR = 1e-6;

export const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > NEAR &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > NEAR;

export const isInside = (a, b) =>
  a.x >= b.x - NEAR &&
  a.y >= b.y - NEAR &&
  a.x + a.width <= b.x + b.width + NEAR &&
  a.y + a.height <= b.y + b.height + NEAR;
