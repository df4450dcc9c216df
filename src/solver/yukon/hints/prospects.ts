import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import type { PackedMove } from '../../search/board';
import { YukonBoard } from '../board';
import { FOUNDATION, targetOf, turnsUp } from '../packed-move';
import { Lookahead } from './lookahead';

/** Scores a board on which a card is about to turn up, `moves` moves from now. Each further move must cost. */
export type Judge = (board: YukonBoard, moves: number) => number;

/** With a turn-up in sight, the search for a better one goes no deeper once it has passed this many positions. */
const POSITIONS_WITH_TURN_UP = 60;

interface Ending {
  readonly node: number;
  readonly score: number;
}

/** The ways to progress that lie within a few moves. */
export class Prospects {
  private readonly turnUps: Ending[] = [];
  private readonly bankings: Ending[] = [];
  private readonly board: YukonBoard;
  private readonly banked: number;
  private readonly lookahead: Lookahead;

  constructor(
    position: KnownPosition,
    private readonly judge: Judge,
  ) {
    this.board = new YukonBoard(position);
    this.banked = this.board.onFoundations;
    this.lookahead = new Lookahead(this.board, (node, move) => this.note(node, move));
  }

  get hasTurnUp(): boolean {
    return this.turnUps.length > 0;
  }

  /** Every position that can be reached has been seen, and none is progress. */
  get isStuck(): boolean {
    return this.lookahead.isExhausted && !this.hasTurnUp && this.bankings.length === 0;
  }

  widen(positions: number): void {
    const { lookahead } = this;
    while (!lookahead.isExhausted && lookahead.size <= (this.hasTurnUp ? POSITIONS_WITH_TURN_UP : positions))
      lookahead.deepen();
  }

  /** Turn-ups come before all else, since they alone cannot be taken back. Among equals the shorter plan is first. */
  *plans(): Generator<Plan> {
    for (const endings of [this.turnUps, this.bankings]) {
      for (const { node } of endings.sort((a, b) => b.score - a.score)) yield this.lookahead.planTo(node);
    }
  }

  private note(node: number, move: PackedMove): boolean {
    const { board } = this;
    if (turnsUp(move)) {
      this.turnUps.push({ node, score: this.judge(board, this.lookahead.depth) });
      return false;
    }
    if (targetOf(move) === FOUNDATION && board.onFoundations > this.banked) {
      this.bankings.push({ node, score: board.onFoundations });
    }
    return true;
  }
}
