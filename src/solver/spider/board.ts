import { KING } from '../../engine/card';
import type { Move } from '../../engine/move';
import type { PackedMove } from '../search/board';
import { FACE_DOWN, GROUND, WholeRunsBoard } from '../whole-runs/board';
import { DEAL, packMove, runsMoved, sourceOf, targetOf } from '../whole-runs/packed-move';

export const COLUMNS = 10;
export const NO_GAP = -1;

/** Adds two moves that each stand for several: a deal that fills the gaps first, and a move of several runs. */
export class SpiderBoard extends WholeRunsBoard {
  /** Whether a card lies on one of the next higher rank, and that is face up. */
  isSeated(card: number): boolean {
    return this.rank(this.link(card)) === this.rank(card) + 1;
  }

  firstGap(): number {
    for (let column = 0; column < COLUMNS; column++) if (this.top(column) === GROUND) return column;
    return NO_GAP;
  }

  /** Whether there is a row to deal, and a card for every column. */
  canDeal(): boolean {
    return this.stockSize > 0 && this.runsLeft * KING - this.stockSize >= COLUMNS;
  }

  /** Whether a row that was given as unknown has been dealt. The stock's cards have the highest numbers. */
  hasDealt(): boolean {
    return this.stock.length > 0 && this.top(0) >= this.stock[0]!;
  }

  override make(move: PackedMove): void {
    if (move === DEAL) this.fillGaps();
    super.make(move);
  }

  override spell(move: PackedMove): Move[] {
    return this.stepsOf(move).flatMap((step) => super.spell(step));
  }

  /** The single moves that a move stands for. */
  stepsOf(move: PackedMove): PackedMove[] {
    if (move !== DEAL) return runsMoved(move) === 1 ? [move] : this.stepsOfRuns(move);
    const before = this.state.slice();
    const steps: PackedMove[] = [];
    this.fillGaps(steps);
    this.state.set(before);
    return [...steps, DEAL];
  }

  /** Only if `canDeal`. Returns how many moves it took. */
  fillGaps(steps?: PackedMove[]): number {
    let count = 0;
    for (let gap = this.firstGap(); gap !== NO_GAP; gap = this.firstGap(), count++) {
      const move = this.bestFiller(gap);
      steps?.push(move);
      super.make(move);
    }
    return count;
  }

  /** Best is a run that turns a card up, then one that is out of place, then one on another suit. Last, split a run. */
  private bestFiller(gap: number): PackedMove {
    let best = DEAL;
    let bestMerit = -1;
    for (let column = 0; column < COLUMNS; column++) {
      const top = this.top(column);
      if (top === GROUND || this.link(top) === GROUND) continue;
      const head = this.headOfRun(top);
      const isSplit = this.link(head) === GROUND;
      const merit = isSplit ? 0 : this.isSeated(head) ? 1 : this.link(head) & FACE_DOWN ? 3 : 2;
      if (merit <= bestMerit) continue;
      best = packMove(isSplit ? top : head, column, gap);
      bestMerit = merit;
    }
    return best;
  }

  private stepsOfRuns(move: PackedMove): PackedMove[] {
    const heads: number[] = [];
    for (let end = this.top(sourceOf(move)); heads.length < runsMoved(move); end = this.link(heads.at(-1)!)) {
      heads.push(this.headOfRun(end));
    }
    const columns = Array.from({ length: COLUMNS }, (_, column) => column);
    const gaps = columns.filter((column) => column !== targetOf(move) && this.top(column) === GROUND);
    return throughGaps(heads, sourceOf(move), targetOf(move), gaps);
  }
}

/**
 * Moves runs, given by their heads with the topmost first. It parks as few in a gap as will let the others move, moves
 * those, and brings the parked ones after them. So each gap doubles the number of runs that can move.
 */
function throughGaps(heads: number[], from: number, to: number, [gap, ...others]: number[]): PackedMove[] {
  if (heads.length === 1) return [packMove(heads[0]!, from, to)];
  const parked = heads.slice(0, Math.max(1, heads.length - 2 ** others.length));
  return [
    ...throughGaps(parked, from, gap!, others),
    ...throughGaps(heads.slice(parked.length), from, to, others),
    ...throughGaps(parked, gap!, to, others),
  ];
}
