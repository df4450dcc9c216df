import { DECK } from '../../engine/card';
import { type CasualPlayer, casualProgress } from '../search/casual';
import type { StockBoard } from './board';
import { listAllMoves } from './moves';

/** It turns up a card if it can, and otherwise plays whatever it sees, a little more gladly to a foundation. */
const CASUAL_PLAYER: CasualPlayer<StockBoard> = {
  listMoves: listAllMoves,
  score: ({ hiddenCount, stock, bankedCount }) => 5 * hiddenCount + stock.size - bankedCount,
  noise: 3,
  progressOf: ({ hiddenCount, bankedCount }) => (DECK.length - hiddenCount + bankedCount) / (2 * DECK.length),
};

/** How near the casual player comes to having every card turned up, and banked. */
export function easeOf(board: StockBoard): number {
  return casualProgress(board, CASUAL_PLAYER);
}
