import { DRAW, type Move } from './move';
import { type AnyPile, countCards, pileById, topOf, WASTE } from './pile';
import { type AnyPosition, countOnFoundations, countUnknown, hasUnseenStock, isWon } from './position';
import { applyMove, cardMoves, isLegal, movesOf } from './rules';

/**
 * The kinds of progress. Anything else, going round the stock included, is only shuffling.
 * - `turn-up`: a face-down card of a column is uncovered.
 * - `taken`: a card has left the waste or the reserve.
 * - `dealt`: a stock card that could not be known is drawn.
 * - `banked`: the foundations hold more cards.
 */
export type Gain = 'win' | 'turn-up' | 'taken' | 'dealt' | 'banked';

/** The greatest progress that lies between two positions of a game, if any does. */
export function gainOf(before: AnyPosition, after: AnyPosition): Gain | undefined {
  const hasFallen = (count: (position: AnyPosition) => number): boolean => count(after) < count(before);
  if (isWon(after)) return 'win';
  if (hasFallen(({ piles }) => piles.reduce((sum, pile) => sum + countCovered(pile), 0))) return 'turn-up';
  if (hasFallen(({ piles }) => countCards(piles, 'reserve'))) return 'taken';
  if (hasFallen(countUnknown)) return 'dealt';
  if (hasFallen(({ piles }) => countCards(piles, 'stock') + countCards(piles, 'waste'))) return 'taken';
  return countOnFoundations(after) > countOnFoundations(before) ? 'banked' : undefined;
}

/** Whether the moves between two positions show a card that could not be known. */
export function showsCard(before: AnyPosition, after: AnyPosition): boolean {
  const countUncovered = ({ piles }: AnyPosition): number =>
    piles.filter(({ kind, down, up }) => kind !== 'stock' && up.length === 0 && down.length > 0).length;
  return countUnknown(after) - countUncovered(after) < countUnknown(before) - countUncovered(before);
}

/** The face-down cards of a column. One that is uncovered but not known counts as turned up. */
export function countCovered({ kind, down, up }: AnyPile): number {
  return kind === 'column' ? Math.max(down.length - (up.length > 0 ? 0 : 1), 0) : 0;
}

export interface Drawn<P extends AnyPosition> {
  readonly draws: readonly Move[];
  readonly position: P;
}

/** Each position that drawing alone leads to, once, the nearest first. Empty unless the stock is endless. */
export function* goRoundStock<P extends AnyPosition>(start: P): Generator<Drawn<P>> {
  if (!start.variant.stock?.isEndless) return;
  // Drawing keeps the order of the cards, so the size of the stock tells its positions apart.
  const sizeOfStock = ({ piles }: AnyPosition): number => countCards(piles, 'stock');
  const seen = new Set([sizeOfStock(start)]);
  let drawn: Drawn<P> = { draws: [], position: start };
  while (isLegal(drawn.position, DRAW)) {
    drawn = { draws: [...drawn.draws, DRAW], position: applyMove(drawn.position, DRAW) };
    if (seen.has(sizeOfStock(drawn.position))) return;
    seen.add(sizeOfStock(drawn.position));
    yield drawn;
  }
}

/** The legal moves of the waste's top card. */
export function wasteMoves(position: AnyPosition): Move[] {
  const top = topOf(pileById(position.piles, WASTE));
  return top ? movesOf(position, top) : [];
}

/** Whether anything can be done. Going round a stock that has nothing to play is no move. */
export function hasMoves(position: AnyPosition): boolean {
  if (cardMoves(position).length > 0) return true;
  if (!position.variant.stock?.isEndless || hasUnseenStock(position)) return isLegal(position, DRAW);
  return [...goRoundStock(position)].some((drawn) => wasteMoves(drawn.position).length > 0);
}
