import { mersenneTwister } from '../../engine/mersenne-twister';
import type { KnownPosition } from '../../engine/position';
import { packFace } from '../search/face';
import { WholeRunsBoard } from '../whole-runs/board';
import { isDeadEnd } from './dead-end-test';

const GUESSES = 28;
const MOST_SHUFFLES = 700;

/**
 * Boards with the unseen cards shuffled into the unknown places. Dead ends are left out, since no plan matters there.
 * The dice are seeded, so a position always gives the same.
 */
export function guessesAt(position: KnownPosition): WholeRunsBoard[] {
  const shown = new Set(position.piles.flatMap(({ up }) => up));
  const unseen = position.variant.deck.filter((card) => !shown.has(card)).map(packFace);
  const dice = mersenneTwister([GUESSES]);
  const guesses: WholeRunsBoard[] = [];
  let board = new WholeRunsBoard(position);
  const wanted = board.unknown.length > 1 ? GUESSES : 1;
  for (let shuffles = 0; shuffles < MOST_SHUFFLES && guesses.length < wanted; shuffles++) {
    const left = [...unseen];
    for (const card of board.unknown) board.faces[card] = left.splice(dice() % left.length, 1)[0]!;
    if (isDeadEnd(board)) continue;
    guesses.push(board);
    board = new WholeRunsBoard(position);
  }
  return guesses;
}
