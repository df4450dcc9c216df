import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import type { YukonBoard } from '../board';
import { canLand, listMoves, MOST_MOVES } from '../moves';
import { FOUNDATION, movedCard, NO_MOVE, type PackedMove, sourceOf, targetOf, turnsUp } from '../packed-move';
import { BANK, type Step } from './twin-game';

const MOST_SHUFFLES = 4;
const moveLists = Array.from({ length: MOST_SHUFFLES }, () => new Uint16Array(MOST_MOVES));

/** Follows the steps of a twin game on a real board, shifting cards from host to host where a step needs it. */
export class Follower {
  readonly path: PackedMove[] = [];
  /** The length of the path after each number of steps. */
  private readonly lengths = [0];

  constructor(private readonly board: YukonBoard) {}

  /**
   * Goes back to where it was after `depth` steps, and plays this one. False if it finds no way: the twin game does not
   * notice when a card's only host has come to lie on top of that very card.
   */
  follow(depth: number, step: Step): boolean {
    const { board, path } = this;
    while (path.length > this.lengths[depth]!) board.unmake(path.pop()!);
    for (let shuffles = 0; shuffles <= MOST_SHUFFLES; shuffles++) {
      if (!this.playAfter(shuffles, step)) continue;
      this.lengths[depth + 1] = path.length;
      return true;
    }
    return false;
  }

  private playAfter(shuffles: number, step: Step): boolean {
    const { board, path } = this;
    if (shuffles === 0) {
      const move = moveFor(board, step);
      if (move !== NO_MOVE) this.make(move);
      return move !== NO_MOVE;
    }
    const moves = moveLists[shuffles - 1]!;
    const count = listMoves(board, moves);
    for (let index = 0; index < count; index++) {
      if (!isShuffle(board, moves[index]!)) continue;
      this.make(moves[index]!);
      if (this.playAfter(shuffles - 1, step)) return true;
      board.unmake(path.pop()!);
    }
    return false;
  }

  private make(move: PackedMove): void {
    this.board.make(move);
    this.path.push(move);
  }
}

function moveFor(board: YukonBoard, step: Step): PackedMove {
  const card = step % BANK;
  if (step >= BANK) return board.top(board.piles[card]!) === card ? board.moveOf(card, FOUNDATION) : NO_MOVE;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    if (board.fits(card, board.top(column)) && canLand(board, card, column)) return board.moveOf(card, column);
  }
  return NO_MOVE;
}

/** A move from one host to another, which the twin game does not see. */
function isShuffle(board: YukonBoard, move: PackedMove): boolean {
  if (sourceOf(move) === FOUNDATION || targetOf(move) === FOUNDATION || turnsUp(move)) return false;
  const card = movedCard(move);
  return board.fits(card, board.cardAt(sourceOf(move), board.depths[card]! - 1));
}
