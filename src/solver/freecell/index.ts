import { DECK } from '../../engine/card';
import { type CasualPlayer, casualProgress } from '../search/casual';
import type { Solver } from '../solver';
import { FreeCellBoard } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';
import { HOME } from './packed-move';
import { plans } from './plans';
import { search } from './search';

const CASUAL_PLAYER: CasualPlayer<FreeCellBoard> = {
  listMoves,
  score: (board) => disorderOf(board, WEIGHTS),
  noise: 12,
  progressOf: ({ free }) => 1 - free[HOME]! / DECK.length,
};

export const solver: Solver = {
  search,
  plans,
  ease: (start) => casualProgress(new FreeCellBoard(start), CASUAL_PLAYER),
  cuts: { freecell: [0.224, 0.572] },
  nodesPerDeal: 30_000,
};
