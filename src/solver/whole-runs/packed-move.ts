import type { PackedMove } from '../search/board';

/** Deals a row from the stock. No card has the number 0, so no other move is this. */
export const DEAL: PackedMove = 0;

/** `runs` is for Spider, where a move of several runs stands for moving them one at a time. */
export function packMove(card: number, from: number, to: number, runs = 1): PackedMove {
  return card | (from << 8) | (to << 12) | (runs << 16);
}

export function cardMoved(move: PackedMove): number {
  return move & 0xff;
}

export function sourceOf(move: PackedMove): number {
  return (move >> 8) & 0xf;
}

export function targetOf(move: PackedMove): number {
  return (move >> 12) & 0xf;
}

export function runsMoved(move: PackedMove): number {
  return move >> 16;
}
