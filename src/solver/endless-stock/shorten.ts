import type { PackedMove } from '../search/board';
import type { StockBoard } from './board';
import { BANKED, banks, cardOfMove } from './packed';

/**
 * Shortens a winning path: it drops the moves that the win does not need, then orders the rest so that they take few
 * draws, which the search does not count. The board is left as it was.
 */
export function shorten(board: StockBoard, path: readonly PackedMove[]): PackedMove[] {
  const start = board.state.slice();
  const needed = dropNeedless(board, path);
  board.state.set(start);
  const ordered = saveDraws(board, needed);
  board.state.set(start);
  return ordered;
}

function dropNeedless(board: StockBoard, path: readonly PackedMove[]): PackedMove[] {
  return path.filter((move, index) => {
    const isNeedless = banks(move) ? isDone(board, move) : wins(board, path.slice(index + 1));
    if (!isNeedless) board.make(move);
    return !isNeedless;
  });
}

/** At each point, brings forward the move that takes the fewest draws and keeps the win. */
function saveDraws(board: StockBoard, path: readonly PackedMove[]): PackedMove[] {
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
