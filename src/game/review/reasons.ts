import type { Plan } from '../../engine/advice';
import { type Card, faceOf, rankOf, suitOf } from '../../engine/card';
import { type CardMove, DRAW, FOUNDATION, type Move } from '../../engine/move';
import {
  type AnyPile,
  isEmpty,
  type MaybeCard,
  nextOn,
  type PileId,
  type PileKind,
  pileById,
  pileHolding,
  pilesOfKind,
  STOCK,
  topOf,
  WASTE,
} from '../../engine/pile';
import type { AnyPosition, KnownPosition } from '../../engine/position';
import { countCovered } from '../../engine/progress';
import { applyMove, applyMoves, faultOf } from '../../engine/rules';

/** What was wrong with a move of `card`. Each is a fact of the position, and `other` is the card that suffered. */
export type Reason =
  | { readonly kind: 'stock-stranded' }
  | { readonly kind: 'early-deal' | 'early-draw'; readonly moves: number }
  | { readonly kind: 'drew-past' | 'last-cell' | 'gap-filled'; readonly card: Card }
  | { readonly kind: 'went-up' | 'stock-shifted' | 'wrong-card-in-gap'; readonly card: Card; readonly other: Card }
  | { readonly kind: 'place-taken' | 'card-covered' | 'wrong-place'; readonly card: Card; readonly other: Card }
  | { readonly kind: 'off-suit' | 'run-broken' | 'low-card-buried'; readonly card: Card; readonly other: Card }
  | { readonly kind: 'shallow-column' | 'missed-turn-up' | 'missed-gap'; readonly column: PileId };

/** Stored with a player's mistakes and reviews: never rename one. `other` is a mistake with no known reason. */
export type MistakeKind = Reason['kind'] | 'other';

/** A card's move, with the pile that it lands on as that then was. */
interface Landing extends CardMove {
  readonly onto?: AnyPile;
  readonly host?: Card;
}

/** The move that was played, beside the plan that was better. */
interface Choice {
  readonly before: AnyPosition;
  readonly played: Landing;
  readonly after: AnyPosition;
  readonly better: readonly Landing[];
  readonly end: AnyPosition;
}

type Finder = (choice: Choice) => Reason | false | undefined;

/** Those that the better plan itself bears out come first. */
const FINDERS: readonly Finder[] = [
  neededByPlan,
  stockShifted,
  roomLost,
  hostLost,
  wrongPlace,
  runBroken,
  lowCardBuried,
  stillNeeded,
  missedProgress,
];

export function findReason(before: KnownPosition, move: Move, plan: Plan): Reason | undefined {
  const [after, end] = [applyMove(before, move), applyMoves(before, plan)];
  const isStranded = (position: AnyPosition): boolean => faultOf(position, DRAW)?.kind === 'too-few-to-deal';
  if (isStranded(after) && !isStranded(end)) return { kind: 'stock-stranded' };
  if (!move.card) return reasonAgainstDraw(before, plan);

  const better = plan.flatMap((one, at) => (one.card ? landingOf(applyMoves(before, plan.slice(0, at)), one) : []));
  const choice = { before, played: landingOf(before, move), after, better, end };
  return FINDERS.map((find) => find(choice)).find(Boolean) || undefined;
}

function landingOf({ piles }: AnyPosition, move: CardMove): Landing {
  const onto = pileById(piles, move.to);
  return { ...move, onto, host: topOf(onto) };
}

function reasonAgainstDraw({ piles }: AnyPosition, plan: Plan): Reason | undefined {
  const draw = plan.findIndex(({ card }) => !card);
  const first = draw < 0 ? plan : plan.slice(0, draw);
  const card = first.find(({ from }) => from === WASTE)?.card;
  if (card && card === topOf(pileById(piles, WASTE))) return { kind: 'drew-past', card };
  if (first.length === 0) return undefined;
  return { kind: pileById(piles, WASTE) ? 'early-draw' : 'early-deal', moves: first.length };
}

function neededByPlan({ played: { card, to }, better }: Choice): ReturnType<Finder> {
  const guest = better.find(({ host }) => host === card);
  return to === FOUNDATION && guest && { kind: 'went-up', card, other: guest.card };
}

function stillNeeded({ played: { card, to }, after: { variant, piles } }: Choice): ReturnType<Finder> {
  const inPlay = piles.flatMap(({ kind, down, up }) => (kind === 'foundation' ? [] : [...up, ...down]));
  const other = inPlay.find((one) => one && variant.fits(one, card));
  return to === FOUNDATION && !!other && { kind: 'went-up', card, other };
}

/** The cards that a whole pass through an endless stock would bring to the top of the waste. */
function nextPass({ variant: { stock }, piles }: AnyPosition): MaybeCard[] {
  const cards = [...(pileById(piles, WASTE)?.up ?? []), ...[...(pileById(piles, STOCK)?.down ?? [])].reverse()];
  return stock?.isEndless
    ? cards.filter((_, at) => (at + 1) % stock.cardsPerDraw === 0 || at === cards.length - 1)
    : [];
}

function stockShifted({ before, played: { card, from }, after, better }: Choice): ReturnType<Finder> {
  const skipped = nextPass(before).filter((one) => one !== card && !nextPass(after).includes(one));
  const other = better.find((move) => move.from === WASTE && skipped.includes(move.card))?.card;
  return from === WASTE && other && { kind: 'stock-shifted', card, other };
}

function countEmpty({ piles }: AnyPosition, kind: PileKind): number {
  return pilesOfKind(piles, kind).filter(isEmpty).length;
}

function roomLost({ played: { card, onto, host }, after, better }: Choice): ReturnType<Finder> {
  if (!onto || host || countEmpty(after, onto.kind) > 0) return false;
  const rival = better.find((move) => move.to === onto.id && !move.host);
  if (rival?.card === card) return false;
  if (onto.kind === 'cell') return rival !== better[0] && { kind: 'last-cell', card };
  return rival ? { kind: 'wrong-card-in-gap', card, other: rival.card } : { kind: 'gap-filled', card };
}

function hostLost({ played: { card, host }, better }: Choice): ReturnType<Finder> {
  if (!host || better.some((move) => move.card === card && move.host === host)) return false;
  const rival = better.find((move) => move.host === host);
  if (rival) return faceOf(rival.card) !== faceOf(card) && { kind: 'place-taken', card, other: rival.card };
  return better.some((move) => move.card === host) && { kind: 'card-covered', card, other: host };
}

function wrongPlace({ before: { variant }, played: { card, host }, better }: Choice): ReturnType<Finder> {
  const other = better.find((move) => move.card === card)?.host;
  if (!other || (host && faceOf(other) === faceOf(host))) return false;
  const isOffSuit = host && variant.joins?.(card, other) && !variant.joins(card, host);
  return { kind: isOffSuit ? 'off-suit' : 'wrong-place', card, other };
}

function runBroken({ before: { variant, piles }, played: { card, host } }: Choice): ReturnType<Finder> {
  const { up } = pileHolding(piles, card) as AnyPile;
  const other = up[up.indexOf(card) - 1];
  return (
    other && variant.joins?.(card, other) && !(host && variant.joins(card, host)) && { kind: 'run-broken', card, other }
  );
}

/** The column that it went to holds a card that a foundation is waiting for, or one that has to go up before it. */
function lowCardBuried({ before: { variant, piles }, played: { card, onto } }: Choice): ReturnType<Finder> {
  if (variant.joins || onto?.kind !== 'column') return false;
  const isDue = (one: Card): boolean => piles.some((pile) => nextOn(pile) === faceOf(one));
  const isLower = (one: Card): boolean =>
    !variant.dealsBase && suitOf(one) === suitOf(card) && rankOf(one) < rankOf(card);
  const other = onto.up.find(isDue) ?? onto.up.find(isLower);
  return other && { kind: 'low-card-buried', card, other };
}

function missedProgress({ before, after, end }: Choice): ReturnType<Finder> {
  const columns = pilesOfKind(before.piles, 'column');
  const turnedIn = ({ piles }: AnyPosition): AnyPile | undefined =>
    columns.find((column) => countCovered(pileById(piles, column.id) as AnyPile) < countCovered(column));
  const [turned, missed] = [turnedIn(after), turnedIn(end)];
  if (missed && turned && missed.down.length > turned.down.length) return { kind: 'shallow-column', column: missed.id };
  const emptied = columns.find((column) => !isEmpty(column) && isEmpty(pileById(end.piles, column.id) as AnyPile));
  if (emptied && countEmpty(end, 'column') > countEmpty(after, 'column'))
    return { kind: 'missed-gap', column: emptied.id };
  return missed && !turned && { kind: 'missed-turn-up', column: missed.id };
}
