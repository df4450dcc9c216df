import type { Position } from '../../engine/position';
import { easeOf } from '../endless-stock/ease';
import { plansFor } from '../endless-stock/hints/plans';
import { listMoves } from '../endless-stock/moves';
import { searchesOf } from '../endless-stock/searches';
import { DepthFirst } from '../search/depth-first';
import { type Member, Portfolio } from '../search/portfolio';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { RELAXED_GAME } from './relaxed';
import WEIGHTS from './weights.json';

export const solver: Solver = {
  search(position) {
    const board = new KlondikeBoard(position);
    const members = [relaxedGame(board), ...searchesOf(board)];
    return new Portfolio(position, board.stock.cardsPerDraw === 1 ? members : [...members, drawingOne(position)]);
  },
  plans: (position) => plansFor(new KlondikeBoard(position), position, WEIGHTS),
  ease: (start) => easeOf(new KlondikeBoard(start)),
  cuts: { klondike: [0.611, 0.878], 'klondike-3': [0.47, 0.611] },
  nodesPerDeal: 30_000,
};

function relaxedGame(board: KlondikeBoard): Member {
  return { proves: 'losses', turn: 1000, start: () => new DepthFirst(board, RELAXED_GAME) };
}

/** Drawing one card at a time is easier, yet has far fewer positions, since stock cards can then wait. */
function drawingOne({ variant, piles }: Position): Member {
  const easier = { variant: { ...variant, stock: { ...variant.stock!, cardsPerDraw: 1 } }, piles };
  return { proves: 'losses', turn: 4000, start: () => new DepthFirst(new KlondikeBoard(easier), { listMoves }) };
}
