import { mersenneTwister } from '../../engine/mersenne-twister';
import { type Board, type ListMoves, MOST_MOVES, type PackedMove } from './board';
import { Key } from './key';
import { KeySet } from './key-set';

/** A player who looks one move ahead, judges roughly, and never takes a move back. */
export interface CasualPlayer<B extends Board> {
  readonly listMoves: ListMoves<B>;
  /** Of the position after a move. Lower is better. */
  score(board: B): number;
  /** Each score is misjudged by up to this much. */
  readonly noise: number;
  /** How far a game got, from 0 to 1. */
  progressOf(board: B): number;
}

const GAMES = 24;
const MOST_MOVES_PER_GAME = 300;

const moves = new Int32Array(MOST_MOVES);
const key = new Key();

/** How far the player gets, on average. The dice are seeded, so a deal always measures the same. */
export function casualProgress<B extends Board>(board: B, player: CasualPlayer<B>): number {
  const dice = mersenneTwister([GAMES]);
  const start = board.state.slice();
  let progress = 0;
  for (let game = 0; game < GAMES; game++) {
    const seen = new KeySet();
    for (let made = 0; made < MOST_MOVES_PER_GAME; made++) if (!playBest(board, player, seen, dice)) break;
    progress += player.progressOf(board);
    board.state.set(start);
  }
  return progress / GAMES;
}

/** Makes the best-looking move to a position that was not weighed before. False if there is none. */
function playBest<B extends Board>(board: B, player: CasualPlayer<B>, seen: KeySet, dice: () => number): boolean {
  const before = board.state.slice();
  let best: PackedMove | undefined;
  let bestScore = Infinity;
  for (const move of moves.subarray(0, player.listMoves(board, moves))) {
    board.make(move);
    key.clear();
    board.writeKey(key);
    const score = seen.add(key.low, key.high) ? player.score(board) + (player.noise * dice()) / 2 ** 32 : Infinity;
    if (score < bestScore) [best, bestScore] = [move, score];
    board.state.set(before);
  }
  if (best !== undefined) board.make(best);
  return best !== undefined;
}
