import { type Card, DECK, type Face, faceOf, KING } from './card';
import { type AnyPile, countCards, isEmpty, type PileId, type PileKind, pilesOfKind, sizeOf } from './pile';
import type { AnyPosition, Position } from './position';

/** Why no game could come to a position. These are the causes that show without a search. */
export type Impossible =
  | {
      readonly kind: 'wrong-deck';
      /** How often the deck holds each card. */
      readonly copies: number;
      readonly doubled: readonly { readonly face: Face; readonly piles: readonly AnyPile[] }[];
      readonly missing: readonly Face[];
    }
  | { readonly kind: 'wrong-count'; readonly held: number; readonly dealt: number }
  | {
      readonly kind: 'overfull';
      readonly pile: 'stock' | 'waste' | 'reserve';
      readonly held: number;
      readonly dealt: number;
    }
  | { readonly kind: 'part-row'; readonly held: number; readonly row: number }
  | { readonly kind: 'no-base' | 'part-run' | 'bare-reserve' }
  | { readonly kind: 'dealt-face-up' | 'bare-column' | 'unfilled' | 'whole-run'; readonly column: PileId }
  | { readonly kind: 'misfit'; readonly column: PileId; readonly card: Card; readonly host: Card };

/** `opening` is any deal of the same game, and shows what its piles can hold. */
type Check = (position: AnyPosition, opening: Position) => Impossible | undefined;

const CHECKS: readonly Check[] = [checkDeck, checkFaceDown, checkSizes, checkFoundations, checkRuns, checkSettled];

export function whyImpossible(position: AnyPosition): Impossible | undefined {
  const { variant } = position;
  const opening = { variant, piles: variant.deal(variant.deck) };
  for (const check of CHECKS) {
    const problem = check(position, opening);
    if (problem) return problem;
  }
  return undefined;
}

function checkDeck({ variant: { deck }, piles }: AnyPosition): Impossible | undefined {
  const cardsOf = ({ down, up }: AnyPile): (Card | null)[] => [...down, ...up];
  const cards = piles.flatMap(cardsOf);
  const count = (among: readonly (Card | null)[], face: Face): number =>
    among.filter((card) => card && faceOf(card) === face).length;
  const doubled = DECK.filter((face) => count(cards, face) > count(deck, face)).map((face) => ({
    face,
    piles: piles.filter((pile) => count(cardsOf(pile), face) > 0),
  }));
  const missing = cards.includes(null) ? [] : DECK.filter((face) => count(cards, face) < count(deck, face));
  if (doubled.length + missing.length > 0) {
    return { kind: 'wrong-deck', copies: count(deck, faceOf(deck[0] as Card)), doubled, missing };
  }
  return cards.length === deck.length ? undefined : { kind: 'wrong-count', held: cards.length, dealt: deck.length };
}

function checkFaceDown(position: AnyPosition, opening: Position): Impossible | undefined {
  const hasFaceDown = ({ down }: AnyPile): boolean => down.length > 0;
  const [column] = columnsOf(position).filter(hasFaceDown);
  if (column && !columnsOf(opening).some(hasFaceDown)) return { kind: 'dealt-face-up', column: column.id };
  const bare = position.piles.find((pile) => pile.kind !== 'stock' && hasFaceDown(pile) && pile.up.length === 0);
  return bare && (bare.kind === 'column' ? { kind: 'bare-column', column: bare.id } : { kind: 'bare-reserve' });
}

function checkSizes({ variant, piles }: AnyPosition, opening: Position): Impossible | undefined {
  for (const kinds of [['stock', 'waste'], ['reserve']] satisfies PileKind[][]) {
    const [held = 0, dealt = 0] = [piles, opening.piles].map((all) =>
      kinds.reduce((sum: number, kind: PileKind) => sum + countCards(all, kind), 0),
    );
    const pile = kinds[0] === 'reserve' ? 'reserve' : hasWaste(opening) ? 'waste' : 'stock';
    if (held > dealt) return { kind: 'overfull', pile, held, dealt };
  }
  const [held, row = 1] = [countCards(piles, 'stock'), variant.stock?.cardsPerDraw];
  return hasWaste(opening) || held % row === 0 ? undefined : { kind: 'part-row', held, row };
}

function checkFoundations({ variant, piles }: AnyPosition): Impossible | undefined {
  if (variant.dealsBase && countCards(piles, 'foundation') === 0) return { kind: 'no-base' };
  const isPartRun = variant.joins && pilesOfKind(piles, 'foundation').some(({ up }) => up.length % KING > 0);
  return isPartRun ? { kind: 'part-run' } : undefined;
}

/** If each column opens with one card face up and the stock feeds a waste, only moves add to a column. */
function checkRuns(position: AnyPosition, opening: Position): Impossible | undefined {
  if (!hasWaste(opening) || columnsOf(opening).some(({ up }) => up.length > 1)) return undefined;
  for (const { id, up } of columnsOf(position)) {
    for (const [depth, card] of up.entries()) {
      const host = up[depth - 1];
      if (host && !position.variant.fits(card, host)) return { kind: 'misfit', column: id, card, host };
    }
  }
  return undefined;
}

function checkSettled(position: AnyPosition): Impossible | undefined {
  const settled = pilesOfKind(position.variant.settle?.(position.piles) ?? position.piles, 'column');
  const column = columnsOf(position).find((pile, index) => sizeOf(pile) !== sizeOf(settled[index] ?? pile));
  return column && { kind: isEmpty(column) ? 'unfilled' : 'whole-run', column: column.id };
}

function columnsOf({ piles }: AnyPosition): AnyPile[] {
  return pilesOfKind(piles, 'column');
}

function hasWaste({ piles }: Position): boolean {
  return piles.some(({ kind }) => kind === 'waste');
}
