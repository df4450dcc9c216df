import type { Plan } from '../../engine/advice';
import { mersenneTwister } from '../../engine/mersenne-twister';
import type { KnownPosition } from '../../engine/position';
import type { PackedMove } from '../search/board';
import { packFace } from '../search/face';
import { spellPath } from '../search/paths';
import { WholeRunsBoard } from '../whole-runs/board';
import { DEAL } from '../whole-runs/packed-move';
import { waysToProgress } from '../whole-runs/progress';
import { isDeadEnd } from './dead-end-test';
import { listMoves } from './moves';

const MOST_NODES = 20_000;
const MOST_WAYS = 90;
/** Every position offers the deal, so those ways would crowd out the others. */
const MOST_DEALING_WAYS = 30;
const GUESSES = 24;
const MOST_SHUFFLES = 600;

/**
 * The nearest ways to progress, ranked by how many guesses at the unknown cards they keep clear of a dead end, and then
 * by length. No move of Scorpion can be undone, so hints cannot circle.
 */
export function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const board = new WholeRunsBoard(position);
  const { paths, areAll } = nearestWays(board);
  const ways = paths.map((path) => ({ path, end: stateAfter(board, path), hopes: 0 }));
  if (ways.length > 1) {
    for (const guess of hopefulGuesses(position)) {
      for (const way of ways) {
        guess.state.set(way.end);
        if (!isDeadEnd(guess)) way.hopes++;
      }
    }
  }
  for (const { path } of ways.sort((a, b) => b.hopes - a.hopes)) yield spellPath(board, position, path);
  return areAll && ways.length === 0;
}

function nearestWays(board: WholeRunsBoard): { paths: PackedMove[][]; areAll: boolean } {
  const search = waysToProgress(board, listMoves, MOST_NODES);
  const paths: PackedMove[][] = [];
  for (let dealing = 0; paths.length < MOST_WAYS; ) {
    const found = search.next();
    if (found.done) return { paths, areAll: found.value };
    if (found.value.at(-1) !== DEAL || dealing++ < MOST_DEALING_WAYS) paths.push(found.value);
  }
  return { paths, areAll: false };
}

function stateAfter(board: WholeRunsBoard, path: readonly PackedMove[]): Uint8Array {
  const start = board.state.slice();
  for (const move of path) board.make(move);
  const end = board.state.slice();
  board.state.set(start);
  return end;
}

/** One board, again and again, with the unseen cards shuffled into the unknown places in ways that are no dead end. */
function* hopefulGuesses(position: KnownPosition): Generator<WholeRunsBoard> {
  const board = new WholeRunsBoard(position);
  const { faces, unknown } = board;
  const start = board.state.slice();
  const shown = new Set(position.piles.flatMap(({ up }) => up));
  const unseen = position.variant.deck.filter((card) => !shown.has(card)).map(packFace);
  const dice = mersenneTwister([GUESSES]);
  const wanted = unknown.length > 1 ? GUESSES : 1;
  for (let shuffles = 0, found = 0; shuffles < MOST_SHUFFLES && found < wanted; shuffles++) {
    const left = [...unseen];
    for (const card of unknown) faces[card] = left.splice(dice() % left.length, 1)[0]!;
    board.state.set(start);
    if (isDeadEnd(board)) continue;
    found++;
    yield board;
  }
}
