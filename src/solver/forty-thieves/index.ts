import PROVED from '../../../assets/proved-deals/forty-thieves.json';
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
  cuts: PROVED.cuts,
  nodesPerDeal: 12_000,
  provedDeals: PROVED.deals,
};
