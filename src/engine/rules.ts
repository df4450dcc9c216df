import { type Card, faceOf, suitOf } from './card';
import type { Fault } from './fault';
import { type CardMove, DRAW, FOUNDATION, type Move, type Place, placeOf } from './move';
import {
  type AnyPile,
  isEmpty,
  type MaybeCard,
  nextOn,
  type Pile,
  type Piles,
  pileById,
  pileHolding,
  pilesOfKind,
  sizeOf,
  withCardsOn,
  withoutTop,
  withPiles,
} from './pile';
import { type AnyPosition, liftFrom, liftOf } from './position';
import type { Lift } from './variant';

/** Why a move is illegal; nothing if it is legal. Legal moves, destinations and refusals all come from here. */
export function faultOf(position: AnyPosition, move: Move): Fault | undefined {
  const { variant, piles } = position;
  if (!move.card) return variant.stock ? variant.stock.drawFault(piles) : { kind: 'no-stock' };
  const lift = liftOf(position, move.card);
  if (!lift) return { kind: 'face-down', card: move.card };
  if (move.to === placeOf(lift.source)) return { kind: 'already-there', card: move.card };
  return liftFault(position, lift) ?? landFault(position, lift, move.to);
}

/** Why a card cannot be picked up at all. */
export function liftFault({ variant }: AnyPosition, lift: Lift): Fault | undefined {
  return variant.liftFault(lift) ?? (lift.source.kind === 'column' ? undefined : coveredFault(lift));
}

/** For wherever a card can only move alone. */
export function coveredFault({ card, group }: Lift): Fault | undefined {
  return group.length > 1 ? { kind: 'covered', card } : undefined;
}

function landFault({ variant, piles }: AnyPosition, lift: Lift, to: Place): Fault | undefined {
  const { card, source, group } = lift;
  const target = targetOf(piles, card, to);
  if (!target && /^\d/.test(to)) return { kind: 'no-such-column', columns: pilesOfKind(piles, 'column').length };
  if (!target) return { kind: 'no-such-pile', pile: to };
  const isWholeColumn = source.kind === 'column' && group.length === sizeOf(source);
  const isPointless = isWholeColumn && target.kind === 'column' && isEmpty(target);
  return variant.landFault(lift, target, piles) ?? (isPointless ? { kind: 'starts-column', card } : undefined);
}

/** Why a card goes to no column, though one would take it alone: there may be no room to move the run on it. */
export function groupFault({ variant, piles }: AnyPosition, lift: Lift): Fault | undefined {
  const takesCard = (column: AnyPile): boolean => !variant.landFault({ ...lift, group: [lift.card] }, column, piles);
  const columns = pilesOfKind(piles, 'column').filter((column) => column !== lift.source && takesCard(column));
  return columns.map((column) => variant.landFault(lift, column, piles)).find(Boolean);
}

/** The pile that a place stands for. Of the card's own foundations, that is the first that takes it, or else has room. */
export function targetOf<Hidden extends MaybeCard>(
  piles: Piles<Hidden>,
  card: Card,
  to: Place,
): Pile<Hidden> | undefined {
  if (to !== FOUNDATION) return pileById(piles, to);
  const own = piles.filter(({ base }) => base && suitOf(base) === suitOf(card));
  return own.find((pile) => nextOn(pile) === faceOf(card)) ?? own.find(nextOn);
}

/** Whether a move is refused only because it would change nothing. */
export function isIdle(fault: Fault | undefined): boolean {
  return fault?.kind === 'starts-column' || fault?.kind === 'cell-to-cell';
}

export function isLegal(position: AnyPosition, move: Move): boolean {
  return faultOf(position, move) === undefined;
}

function movesOfLift(position: AnyPosition, lift: Lift, places: readonly Place[]): CardMove[] {
  if (liftFault(position, lift)) return [];
  const { card, source } = lift;
  const open = places.filter((to) => to !== placeOf(source) && !landFault(position, lift, to));
  return open.map((to) => ({ card, from: source.id, to }));
}

function placesOf({ piles }: AnyPosition): Place[] {
  return [FOUNDATION, ...piles.filter(({ kind }) => kind === 'column' || kind === 'cell').map(placeOf)];
}

/** Every legal move of one card: to its foundation first, then to columns from the left, then to cells. */
export function movesOf(position: AnyPosition, card: Card): CardMove[] {
  const lift = liftOf(position, card);
  return lift ? movesOfLift(position, lift, placesOf(position)) : [];
}

/** Every legal move but the draw. */
export function cardMoves(position: AnyPosition): CardMove[] {
  const places = placesOf(position);
  const liftsOf = (pile: AnyPile): Lift[] => pile.up.map((_, depth) => liftFrom(pile, depth));
  return position.piles.flatMap(liftsOf).flatMap((lift) => movesOfLift(position, lift, places));
}

export function legalMoves(position: AnyPosition): Move[] {
  return [...cardMoves(position), ...(isLegal(position, DRAW) ? [DRAW] : [])];
}

export function foundationMoves(position: AnyPosition): CardMove[] {
  return position.piles.flatMap((pile) =>
    pile.up.length > 0 ? movesOfLift(position, liftFrom(pile, pile.up.length - 1), [FOUNDATION]) : [],
  );
}

export function isSafe({ variant, piles }: AnyPosition, { card, from }: CardMove): boolean {
  return variant.isSafe(card, pileById(piles, from) as AnyPile, piles);
}

/** The foundation moves that can never cost the game. */
export function safeMoves(position: AnyPosition): CardMove[] {
  return foundationMoves(position).filter((move) => isSafe(position, move));
}

/** Plays a move that is known to be legal. Cards that the position does not know are not turned up. */
export function applyMove<P extends AnyPosition>(position: P, move: Move): P {
  const { variant, piles } = position;
  const moved = move.card ? carry(piles, move) : (variant.stock?.draw(piles) ?? piles);
  return { ...position, piles: variant.settle?.(moved) ?? moved };
}

export function applyMoves<P extends AnyPosition>(start: P, moves: readonly Move[]): P {
  return moves.reduce((position, move) => applyMove(position, move), start);
}

function carry<Hidden extends MaybeCard>(piles: Piles<Hidden>, { card, to }: CardMove): Piles<Hidden> {
  const source = pileHolding(piles, card) as Pile<Hidden>;
  const target = targetOf(piles, card, to) as Pile<Hidden>;
  const group = source.up.slice(source.up.indexOf(card));
  return withPiles(piles, withoutTop(source, group.length), withCardsOn(target, group));
}
