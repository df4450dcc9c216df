import { type CasualPlayer, casualProgress } from '../search/casual';
import type { Solver } from '../solver';
import { CARD_COUNT, FortyThievesBoard } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';
import { plans } from './plans';
import { search } from './search';

const CASUAL_PLAYER: CasualPlayer<FortyThievesBoard> = {
  listMoves,
  score: (board) => disorderOf(board, WEIGHTS),
  noise: 8,
  progressOf: ({ atHome }) => atHome / CARD_COUNT,
};

export const solver: Solver = {
  search,
  plans,
  ease: (start) => casualProgress(new FortyThievesBoard(start), CASUAL_PLAYER),
  cuts: { 'forty-thieves': [0.15, 0.25] },
  nodesPerDeal: 200_000,
};
