import type { Plan } from '../../engine/advice';
import type { Card } from '../../engine/card';
import { type CardMove, FOUNDATION, isSameMove } from '../../engine/move';
import {
  type AnyPile,
  countCards,
  isEmpty,
  nextOn,
  type PileId,
  pileById,
  pileHolding,
  topOf,
  WASTE,
} from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { countCovered, gainOf, goRoundStock } from '../../engine/progress';
import { applyMove, applyMoves, cardMoves, isLegal, isSafe, targetOf } from '../../engine/rules';

/** What a plan, or its start, is for. */
export type Aim =
  | { readonly kind: 'win' | 'reserve' | 'run' | 'new-card' | 'new-cards' | 'fill-gaps' | 'prepare' }
  | { readonly kind: 'safe' | 'suit-done' }
  | { readonly kind: 'turn-up' | 'empty-column' | 'free-cell'; readonly pile: PileId }
  | { readonly kind: 'from-waste' | 'card-up' | 'uncover' | 'next-up' | 'join'; readonly card: Card }
  | { readonly kind: 'cards-up'; readonly count: number };

export interface Purpose {
  readonly aim: Aim;
  /** The moves after the first that it takes. Going through an endless stock counts as none. */
  readonly moreMoves: number;
}

/** Why a plan goes through the stock while another move lies ready. */
export interface Wait {
  readonly move: CardMove;
  /** It would hide the card that is drawn for; that card could then not make its move; or it loses nothing by waiting. */
  readonly kind: 'hides' | 'blocks' | 'keeps';
}

export function purposeOf(start: AnyPosition, plan: Plan): Purpose {
  const isEndless = start.variant.stock?.isEndless;
  const isPreparing = plan.length > 1 && gainOf(start, applyMoves(start, plan)) === 'dealt';
  const { aim, length } = isPreparing ? firstAim(start, plan) : { aim: aimOfGain(start, plan), length: plan.length };
  const counted = plan.slice(0, length).filter(({ card }) => card || !isEndless);
  return { aim, moreMoves: Math.max(counted.length - 1, 0) };
}

/** The card move that a plan's opening draws lead to, if it opens so in an endless stock. */
export function drawnFor({ variant }: AnyPosition, plan: Plan): CardMove | undefined {
  const move = plan.find((each): each is CardMove => each.card !== undefined);
  return variant.stock?.isEndless && move !== plan[0] && move?.from === WASTE ? move : undefined;
}

/** Only of a move that is progress at once, and only where the reason holds. */
export function waitOf(start: AnyPosition, plan: Plan): Wait | undefined {
  const wanted = drawnFor(start, plan);
  const move = cardMoves(start).find((each) => gainOf(start, applyMove(start, each)));
  if (!wanted || !move || move.card === wanted.card) return undefined;
  const after = applyMove(start, move);
  const round = [after, ...[...goRoundStock(after)].map(({ position }) => position)];
  const shown = round.find(({ piles }) => topOf(pileById(piles, WASTE)) === wanted.card);
  if (!shown) return { move, kind: 'hides' };
  if (!isLegal(shown, wanted)) return { move, kind: 'blocks' };
  const keeps = plan.some((each) => isSameMove(each, move)) || isLegal(applyMoves(start, plan), move);
  return keeps ? { move, kind: 'keeps' } : undefined;
}

/** Of a plan that readies the table for new cards: the first thing that it achieves on the way, and keeps. */
function firstAim(start: AnyPosition, plan: Plan): { aim: Aim; length: number } {
  const moves = plan.slice(0, -1) as CardMove[];
  const end = applyMoves(start, moves);
  let before = start;
  for (const [at, move] of moves.entries()) {
    const after = applyMove(before, move);
    const aim = gainOf(start, after)
      ? aimOfGain(start, moves.slice(0, at + 1))
      : aimOfTidying(start, before, move, end);
    if (aim) return { aim, length: at + 1 };
    before = after;
  }
  const [first] = moves as [CardMove];
  const fillsGap = isEmpty(pileById(start.piles, first.to) as AnyPile);
  if (fillsGap && !isLegal(start, plan.at(-1) as CardMove)) return { aim: { kind: 'fill-gaps' }, length: 1 };
  return { aim: leftBehind(start, first) ?? { kind: 'prepare' }, length: 1 };
}

function aimOfTidying(start: AnyPosition, before: AnyPosition, move: CardMove, end: AnyPosition): Aim | undefined {
  const isJoined = ({ piles, variant }: AnyPosition): boolean => {
    const up = pileHolding(piles, move.card)?.up ?? [];
    const host = up[up.indexOf(move.card) - 1];
    return host !== undefined && variant.joins?.(move.card, host) === true;
  };
  const after = applyMove(before, move);
  if (!isJoined(start) && isJoined(after) && isJoined(end)) return { kind: 'join', card: move.card };
  const isGap = ({ piles }: AnyPosition): boolean => isEmpty(pileById(piles, move.from) as AnyPile);
  return !isGap(start) && isGap(after) && isGap(end) ? { kind: 'empty-column', pile: move.from } : undefined;
}

function aimOfGain(start: AnyPosition, plan: Plan): Aim {
  const end = applyMoves(start, plan);
  switch (gainOf(start, end)) {
    case 'win':
      return { kind: 'win' };
    case 'turn-up': {
      const turned = end.piles.find((pile, at) => countCovered(pile) < countCovered(start.piles[at] as AnyPile));
      return { kind: 'turn-up', pile: (turned as AnyPile).id };
    }
    case 'taken': {
      const card = plan.find(({ from }) => from === WASTE)?.card;
      const isReserveLower = countCards(end.piles, 'reserve') < countCards(start.piles, 'reserve');
      return card && !isReserveLower ? { kind: 'from-waste', card } : { kind: 'reserve' };
    }
    case 'dealt':
      return { kind: start.variant.stock?.cardsPerDraw === 1 ? 'new-card' : 'new-cards' };
    default:
      return aimOfCardsUp(start, end, plan);
  }
}

function aimOfCardsUp(start: AnyPosition, end: AnyPosition, plan: Plan): Aim {
  if (end.variant.joins) return { kind: 'run' };
  const [first] = plan;
  if (plan.length === 1 && first?.card) return aimOfMoveUp(start, first);
  const isUp = ({ piles }: AnyPosition, card: Card): boolean => pileHolding(piles, card)?.kind === 'foundation';
  const added = end.variant.deck.filter((card) => isUp(end, card) && !isUp(start, card));
  return added.length === 1 ? { kind: 'card-up', card: added[0] as Card } : { kind: 'cards-up', count: added.length };
}

/** That the card goes up is plain from the move, so this tells what else comes of it. */
function aimOfMoveUp(start: AnyPosition, move: CardMove): Aim {
  const foundation = targetOf(start.piles, move.card, FOUNDATION) as AnyPile;
  const next = nextOn({ ...foundation, up: [...foundation.up, move.card] });
  if (!next) return { kind: 'suit-done' };
  return isSafe(start, move) ? { kind: 'safe' } : (leftBehind(start, move) ?? { kind: 'next-up', card: next });
}

function leftBehind(start: AnyPosition, move: CardMove): Aim | undefined {
  const source = pileById(applyMove(start, move).piles, move.from) as AnyPile;
  const card = topOf(source);
  if (card) return { kind: 'uncover', card };
  if (source.kind === 'cell') return { kind: 'free-cell', pile: source.id };
  return source.kind === 'column' && isEmpty(source) ? { kind: 'empty-column', pile: source.id } : undefined;
}
