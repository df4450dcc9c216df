import type { PackedMove } from '../search/board';
import type { Replay } from '../search/shorten';
import type { StockBoard } from './board';
import { BANKED, banks, cardOfMove } from './packed';

export const replay: Replay<StockBoard> = {
  isNeeded: (_, move) => banks(move),
  pursue(board, move, make) {
    if (!board.allows(move)) return isDone(board, move);
    make(move);
    return true;
  },
  reorder: saveDraws,
};

/** The search does not count draws. At each point, this brings forward the move that takes fewest and keeps the win. */
function saveDraws(board: StockBoard, path: readonly PackedMove[]): PackedMove[] {
  const start = board.state.slice();
  const ordered: PackedMove[] = [];
  for (let rest = path; !board.isWon(); ) {
    const draws = board.drawsFor(rest[0]!);
    const sooner = draws === 0 ? [] : rest.filter((move) => board.allows(move) && board.drawsFor(move) < draws);
    sooner.sort((a, b) => board.drawsFor(a) - board.drawsFor(b));
    const best = sooner.find((move) => wins(board, broughtForward(move, rest)));
    const [next, ...others] = best === undefined ? rest : broughtForward(best, rest);
    rest = others;
    if (isDone(board, next!)) continue;
    board.make(next!);
    ordered.push(next!);
  }
  board.state.set(start);
  return ordered;
}

function broughtForward(move: PackedMove, path: readonly PackedMove[]): PackedMove[] {
  const index = path.indexOf(move);
  return [move, ...path.slice(0, index), ...path.slice(index + 1)];
}

/** A card whose taking back was dropped has no need to go up again. */
function isDone(board: StockBoard, move: PackedMove): boolean {
  return banks(move) && board.places[cardOfMove(move)] === BANKED;
}

function wins(board: StockBoard, path: readonly PackedMove[]): boolean {
  const before = board.state.slice();
  const isWon = path.every((move) => isDone(board, move) || board.makeIfAllowed(move)) && board.isWon();
  board.state.set(before);
  return isWon;
}
