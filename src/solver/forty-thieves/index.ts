import PROVED from '../../../assets/proved-deals/forty-thieves.json';
import LEARNING from '../../../assets/weights/forty-thieves.json';
import { Planner } from '../player/planner';
import { type CasualPlayer, casualProgress } from '../search/casual';
import type { Solver } from '../solver';
import { CARD_COUNT, FortyThievesBoard } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';
import { search } from './search';
import { tactics } from './tactics';

const CASUAL_PLAYER: CasualPlayer<FortyThievesBoard> = {
  listMoves,
  score: (board) => disorderOf(board, WEIGHTS),
  noise: 8,
  progressOf: ({ atHome }) => atHome / CARD_COUNT,
};

export const solver: Solver = {
  search,
  player: new Planner(() => tactics, LEARNING),
  ease: (start) => casualProgress(new FortyThievesBoard(start), CASUAL_PLAYER),
  cuts: PROVED.cuts,
  nodesPerDeal: 12_000,
  provedDeals: PROVED.deals,
};
