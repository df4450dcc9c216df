import type { Move } from '../../../engine/move';
import type { AnyPosition } from '../../../engine/position';
import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import { MOST_MOVES, type PackedMove } from '../../search/board';
import { DepthFirst } from '../../search/depth-first';
import { spellPath } from '../../search/paths';
import { shorten } from '../../search/shorten';
import { StateStore } from '../../search/state-store';
import { YukonBoard } from '../board';
import { canLand, listMoves } from '../moves';
import { FOUNDATION, movedCard, NO_MOVE, sourceOf, targetOf } from '../packed-move';
import { unmovedCardsOf } from '../relaxed/unmoved';
import { replay } from '../replay';
import { BANK, type Step, TWIN_BYTES, TwinGame } from './twin-game';
import { TwinStrategy } from './twin-strategy';

const MOST_SHUFFLES = 4;
const moveLists = Array.from({ length: MOST_SHUFFLES }, () => new Int32Array(MOST_MOVES));

/** Takes only the steps of the twin game that can really be played, so its wins hold, and its losses may not. */
export class FollowedSearch extends DepthFirst<Follower> {
  constructor(position: AnyPosition) {
    const game = new Follower(new YukonBoard(position, TWIN_BYTES));
    super(game, new TwinStrategy(game));
  }

  override line(start: AnyPosition): Move[] {
    const { real } = this.board;
    return spellPath(real, start, shorten(real, replay, this.board.movesFor(this.path)));
  }
}

/**
 * A twin game whose steps are followed on a real board, shifting cards from host to host where a step needs it. That can
 * fail: the twin game does not notice when a card's only host has come to lie on top of that very card.
 */
class Follower extends TwinGame {
  /** By the number of shuffles made. */
  private readonly states: StateStore;
  /** The real moves of the step last followed. */
  private readonly followed: PackedMove[] = [];
  private record: PackedMove[] | undefined;

  constructor(readonly real: YukonBoard) {
    super(unmovedCardsOf(real), real.state);
    this.states = new StateStore(real);
  }

  /** The real moves for some steps. The board is left as it was. */
  movesFor(steps: readonly Step[]): PackedMove[] {
    const before = this.state.slice();
    this.record = [];
    for (const step of steps) this.make(step);
    this.state.set(before);
    return this.record;
  }

  override allows(step: Step): boolean {
    return this.findWay(step) > 0;
  }

  protected override take(step: Step): boolean {
    const length = this.findWay(step);
    for (let index = 0; index < length; index++) this.real.make(this.followed[index]!);
    this.record?.push(...this.followed.slice(0, length));
    return length > 0 && super.take(step);
  }

  /** Sets `followed` to the shortest way, and returns its length: 0 if there is none. */
  private findWay(step: Step): number {
    for (let shuffles = 0; shuffles <= MOST_SHUFFLES; shuffles++)
      if (this.isWay(step, 0, shuffles)) return shuffles + 1;
    return 0;
  }

  private isWay(step: Step, made: number, shuffles: number): boolean {
    const { real, followed, states } = this;
    if (made === shuffles) {
      followed[made] = moveFor(real, step);
      return followed[made] !== NO_MOVE;
    }
    const moves = moveLists[made]!;
    const count = listMoves(real, moves);
    states.save(made);
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      if (!isShuffle(real, move)) continue;
      followed[made] = move;
      real.make(move);
      const isFound = this.isWay(step, made + 1, shuffles);
      states.load(made);
      if (isFound) return true;
    }
    return false;
  }
}

function moveFor(board: YukonBoard, step: Step): PackedMove {
  const card = step % BANK;
  if (step >= BANK) return board.tops[board.piles[card]!] === card ? board.moveOf(card, FOUNDATION) : NO_MOVE;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    if (board.fits(card, board.tops[column]!) && canLand(board, card, column)) return board.moveOf(card, column);
  }
  return NO_MOVE;
}

/** A move from one host to another, which the twin game does not see. */
function isShuffle(board: YukonBoard, move: PackedMove): boolean {
  return sourceOf(move) !== FOUNDATION && targetOf(move) !== FOUNDATION && !board.isMisfit(movedCard(move));
}
