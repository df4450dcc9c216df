import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { PackedMove } from '../search/board';
import type { YukonBoard } from './board';
import { FOUNDATION, movedCard, sourceOf, targetOf, turnsUp } from './packed-move';
import { CARDS, GROUND, RANK, SUIT } from './tables';

/** What each fault of a position adds to its disorder. */
export interface Costs {
  /** A card that is not on its foundation. */
  readonly inPlay: number;
  /** A card that has to move off what it lies on: it does not fit, or that card is face down. */
  readonly misfit: number;
  /** A card anywhere above a lower one of its suit. */
  readonly blocker: number;
  /** A card directly on a lower one. */
  readonly climb: number;
}

/** The lowest rank of each suit among some cards is kept in four bits each. This is for no cards. */
const NONE_LOWER = 0xffff;

/**
 * How far a position looks from a win: 0 when it is won. It only orders the search, so it proves nothing.
 * A position is measured once, and each of its moves is then judged without being made.
 */
export class Disorder {
  /** For each card, the one on it, or `GROUND` if there is none. */
  private readonly over = new Uint8Array(CARDS);
  /** For each column, the lowest ranks in it. */
  private readonly lowest = new Uint16Array(COLUMN_COUNT);
  /** For each card, how many blockers lie beneath it; for each column, how many it holds. */
  private readonly blockersBeneath = new Uint8Array(CARDS);
  private readonly blockers = new Uint8Array(COLUMN_COUNT);

  constructor(
    private readonly board: YukonBoard,
    private readonly costs: Costs,
  ) {}

  measure(): number {
    const { board, costs, over } = this;
    let total = costs.inPlay * (CARDS - board.onFoundations);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      let deepest = GROUND;
      for (let card = board.tops[column]!; card !== GROUND; card = board.under[card]!) {
        over[card] = deepest;
        deepest = card;
      }
      let lowest = NONE_LOWER;
      let blockers = 0;
      for (let card = deepest, depth = 0, downs = board.downs[column]!; card !== GROUND; card = over[card]!, depth++) {
        total += this.costOfLying(card, board.under[card]!, downs > 0 && depth <= downs);
        this.blockersBeneath[card] = blockers;
        if (isBlocker(card, lowest)) blockers++;
        else lowest = withLowest(lowest, card);
      }
      this.lowest[column] = lowest;
      this.blockers[column] = blockers;
      total += costs.blocker * blockers;
    }
    return total;
  }

  /** What a move from the position last measured would add. */
  changeBy(move: PackedMove): number {
    const { board, costs } = this;
    const card = movedCard(move);
    const from = sourceOf(move);
    const to = targetOf(move);
    let total = 0;
    if (from === FOUNDATION) total += costs.inPlay;
    else {
      const under = board.under[card]!;
      total -= this.costOfLying(card, under, turnsUp(move));
      total -= costs.blocker * (this.blockers[from]! - this.blockersBeneath[card]!);
      if (turnsUp(move) && board.downs[from] === 1 && board.fits(under, GROUND)) total -= costs.misfit;
    }
    if (to === FOUNDATION) return total - costs.inPlay;
    return total + this.costOfLying(card, board.tops[to]!, false) + costs.blocker * this.countBlockers(card, from, to);
  }

  private costOfLying(card: number, under: number, isByFaceDown: boolean): number {
    const { misfit, climb } = this.costs;
    return (
      (isByFaceDown || !this.board.fits(card, under) ? misfit : 0) +
      (under !== GROUND && RANK[card]! > RANK[under]! ? climb : 0)
    );
  }

  /** Among a card and those that it carries, once they lie on another column. */
  private countBlockers(card: number, from: number, to: number): number {
    let lowest = this.lowest[to]!;
    if (from === FOUNDATION) return Number(isBlocker(card, lowest));
    let blockers = 0;
    for (let carried = card; carried !== GROUND; carried = this.over[carried]!) {
      if (isBlocker(carried, lowest)) blockers++;
      else lowest = withLowest(lowest, carried);
    }
    return blockers;
  }
}

function isBlocker(card: number, lowest: number): boolean {
  return RANK[card]! > ((lowest >> (SUIT[card]! * 4)) & 15);
}

function withLowest(lowest: number, card: number): number {
  const shift = SUIT[card]! * 4;
  return (lowest & ~(15 << shift)) | (RANK[card]! << shift);
}
