import { mersenneTwister } from '../../engine/mersenne-twister';
import type { Position } from '../../engine/position';
import { MOST_MOVES, type PackedMove } from '../search/board';
import { YukonBoard } from './board';
import { listMoves, safeMove } from './moves';
import { FOUNDATION, NO_MOVE, sourceOf, turnsUp } from './packed-move';

const GAMES = 100;
/** The casual player gives up after this many moves in a row that turn no card up. */
const PATIENCE = 12;

/**
 * The share of the face-down cards that a casual player turns up, on average. Counting cards rather than wins tells
 * deals apart even where that player nearly always loses. The dice are seeded, so a deal always measures the same.
 */
export function easeOf(start: Position): number {
  const dice = mersenneTwister([GAMES]);
  const { faceDown } = new YukonBoard(start);
  let turned = 0;
  for (let game = 0; game < GAMES; game++) turned += faceDown - playCasually(new YukonBoard(start), dice);
  return turned / (GAMES * faceDown);
}

/** Plays without looking ahead, and returns how many cards stay face down. */
function playCasually(board: YukonBoard, dice: () => number): number {
  for (let idle = 0; idle < PATIENCE && board.faceDown > 0; ) {
    const move = casualMove(board, dice);
    if (move === NO_MOVE) break;
    board.make(move);
    idle = turnsUp(move) ? 0 : idle + 1;
  }
  return board.faceDown;
}

const moves = new Int32Array(MOST_MOVES);

/** A safe move, or else any that turns a card up, or else any but a take-back. */
function casualMove(board: YukonBoard, dice: () => number): PackedMove {
  const safe = safeMove(board);
  if (safe !== NO_MOVE) return safe;
  const forward: PackedMove[] = [];
  const turning: PackedMove[] = [];
  const count = listMoves(board, moves);
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (sourceOf(move) !== FOUNDATION) (turnsUp(move) ? turning : forward).push(move);
  }
  const choices = turning.length > 0 ? turning : forward;
  return choices.length > 0 ? choices[dice() % choices.length]! : NO_MOVE;
}
