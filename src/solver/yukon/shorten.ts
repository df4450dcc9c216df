import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { GROUND, YukonBoard } from './board';
import { canLand, safeMove } from './moves';
import { FOUNDATION, movedCard, NO_MOVE, type PackedMove, targetOf, unpackMove } from './packed-move';

/** A move by the card that it lands on, not the column, so that it keeps its sense when earlier moves are dropped. */
interface Step {
  readonly move: PackedMove;
  /** A card, `GROUND`, or `BANK`. */
  readonly host: number;
}

const BANK = -1;

/** Drops moves from a winning line for as long as the rest, played as nearly as they can be, still win. */
export function shorten(start: AnyPosition, path: readonly PackedMove[]): Move[] {
  const player = new Replayer(new YukonBoard(start));
  for (const move of path) player.make(move);
  let steps = [...player.steps];
  // Round and round from the end, so that the board mostly steps back, until every move has been found to be needed.
  for (let index = steps.length - 1, needed = 0; needed < steps.length; index--, needed++) {
    if (index < 0) {
      player.rewind(0);
      for (const { move } of steps) player.make(move);
      index = steps.length - 1;
    }
    player.rewind(index);
    if (player.winsWithout(steps, index) && player.steps.length < steps.length) {
      steps = [...player.steps];
      needed = -1;
    }
  }
  return steps.map(({ move }) => unpackMove(move));
}

class Replayer {
  readonly steps: Step[] = [];

  constructor(private readonly board: YukonBoard) {}

  make(move: PackedMove): void {
    const to = targetOf(move);
    this.steps.push({ move, host: to === FOUNDATION ? BANK : this.board.top(to) });
    this.board.make(move);
  }

  rewind(length: number): void {
    while (this.steps.length > length) this.board.unmake(this.steps.pop()!.move);
  }

  /** Plays the steps after the dropped one, and safe moves as they come up, as auto-move would. */
  winsWithout(steps: readonly Step[], dropped: number): boolean {
    const { board } = this;
    const mustBeMade = steps[dropped]!.host === BANK && !board.tables.takeBack;
    if (mustBeMade || safeMove(board) !== NO_MOVE) return false;
    for (let index = dropped + 1; index < steps.length; index++) {
      const { move, host } = steps[index]!;
      if (host !== BANK) this.land(movedCard(move), host);
      else if (!this.bank(movedCard(move))) return false;
      for (let safe = safeMove(board); safe !== NO_MOVE; safe = safeMove(board)) this.make(safe);
    }
    return board.isWon;
  }

  /** False if the card is not on its foundation afterwards. */
  private bank(card: number): boolean {
    const { board } = this;
    const pile = board.piles[card]!;
    if (pile === FOUNDATION) return true;
    if (board.top(pile) !== card || !board.isNext(card)) return false;
    this.make(board.moveOf(card, FOUNDATION));
    return true;
  }

  /** Puts the card on its host, or else on another that it fits, or else leaves it. */
  private land(card: number, host: number): void {
    const { board } = this;
    const pile = board.piles[card]!;
    const depth = board.depths[card]!;
    const liesOnHost = pile !== FOUNDATION && board.cardAt(pile, depth - 1) === host;
    if (liesOnHost && (host === GROUND || board.isFaceUp(host))) return;
    let target = -1;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const top = board.top(column);
      if (board.fits(card, top) && canLand(board, card, column) && (target < 0 || top === host)) target = column;
    }
    if (target >= 0) this.make(board.moveOf(card, target));
  }
}
