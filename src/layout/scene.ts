import type { Card } from '../engine/card';
import { type Place, placeOf } from '../engine/move';
import { type Pile, type PileId, type PileKind, pileById, pilesOfKind } from '../engine/pile';
import type { VisiblePosition } from '../engine/position';
import type { Settings } from '../game/settings';
import type { State } from '../game/state';
import { type View, viewOf } from '../game/view';
import { type Box, bottomOf, clamp, contains, isSameBox, type Point } from './box';
import type { CardSize } from './card-size';
import { type Fan, fanColumn } from './columns';
import { type Frame, frameFor } from './frame';
import type { Track } from './lanes';
import { fanDeals, fanWaste, squaredUp } from './stacks';
import { countPiles, type Grid, shareOf, type Viewport } from './zones';

export interface Spot {
  /** `null` for a face-down card. */
  readonly card: Card | null;
  readonly pile: PileId;
  /** 0 for the deepest card of the pile. */
  readonly depth: number;
  /** The part that shows. It starts at the card's top left corner. */
  readonly box: Box;
  /** Whether a touch can mean this card: it is face up, and in a column or on top of its pile. */
  readonly reachable: boolean;
}

export interface PileLayout {
  readonly id: PileId;
  readonly kind: PileKind;
  /** Where a drop lands; of the stock, where a tap draws. */
  readonly box: Box;
  /** Where the first card lies. */
  readonly slot: Box;
  readonly spots: readonly Spot[];
  /** The button that spreads a crowded column. */
  readonly handle?: Box;
}

/** Where everything is. The canvas and the DOM layer both draw this, so they cannot disagree. */
export interface Scene extends View {
  readonly frame: Frame;
  /** In the order of the position's piles. */
  readonly piles: readonly PileLayout[];
  readonly settings: Settings;
}

export function sceneOf(state: State, viewport: Viewport): Scene {
  const view = viewOf(state);
  const { position } = view;
  const frame = frameFor(view, viewport, state.settings);
  const piles = position.piles.map((pile): PileLayout => {
    const { id, kind } = pile;
    const alike = pilesOfKind(position.piles, kind);
    if (kind === 'column') {
      const track = frame.tracks[alike.indexOf(pile)] as Track;
      const fan = fanColumn(pile, track, frame.card, position.variant);
      return { id, kind, box: track, slot: fan.slot, spots: spotsOf(pile, fan), handle: track.handle };
    }
    const box = shareOf(frame.grids[kind] as Grid, alike.indexOf(pile), alike.length);
    const fan = fanStack(pile, box, frame.card, position);
    return { id, kind, box, slot: fan.slot, spots: spotsOf(pile, fan) };
  });
  return { ...view, frame, piles, settings: state.settings };
}

function fanStack(pile: Pile<null>, box: Box, card: CardSize, position: VisiblePosition): Fan {
  const { fanned } = countPiles(position);
  const { stock } = position.variant;
  if (pile.kind === 'waste') return fanWaste(pile, box, card, fanned);
  if (pile.kind === 'stock' && stock && fanned === 0) return fanDeals(pile, box, card, stock.cardsPerDraw);
  return squaredUp(pile, box, card);
}

function spotsOf({ id, kind, down, up }: Pile<null>, { boxes }: Fan): Spot[] {
  return [...down, ...up].map((card, depth) => {
    const reachable = card !== null && (kind === 'column' || depth === boxes.length - 1);
    return { card, pile: id, depth, box: boxes[depth] as Box, reachable };
  });
}

export function isSameSpot(a: Spot, b: Spot | undefined): boolean {
  return a.card === b?.card && a.pile === b.pile && a.depth === b.depth && isSameBox(a.box, b.box);
}

/** Whether a pile has the same cards in the same places. */
export function isSameLayout(a: PileLayout, b: PileLayout): boolean {
  const isInPlace = isSameBox(a.box, b.box) && isSameBox(a.slot, b.slot);
  return isInPlace && a.spots.length === b.spots.length && a.spots.every((spot, at) => isSameSpot(spot, b.spots[at]));
}

/** The cards at which a column breaks off, to continue in the next lane. */
export function laneFeetOf({ kind, spots }: PileLayout): Spot[] {
  return kind === 'column' ? spots.filter(({ box }, depth) => (spots[depth + 1]?.box.x ?? box.x) > box.x) : [];
}

/**
 * Where a card dropped at `point` is meant to go. Any foundation stands for them all. Off the piles, the drop is on the
 * nearest one straight above or below that can take cards.
 */
export function placeAt({ piles, position }: Scene, point: Point): Place | undefined {
  const gapTo = ({ box }: PileLayout): number => Math.abs(point.y - clamp(point.y, box.y, bottomOf(box)));
  const [nearest] = piles
    .filter(({ box }) => contains(box, { x: point.x, y: box.y }))
    .filter((pile) => gapTo(pile) === 0 || ['column', 'foundation', 'cell'].includes(pile.kind))
    .sort((a, b) => gapTo(a) - gapTo(b));
  const pile = nearest && pileById(position.piles, nearest.id);
  return pile && placeOf(pile);
}
