import { ACE } from '../../engine/card';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { YukonBoard } from './board';
import { FOUNDATION } from './packed-move';
import { CARDS, GROUND, RANK, SUIT, UNKNOWN } from './tables';

/** How likely a card is to become free to build on, if it is face down or has to come back from a foundation. */
const OUT_OF_PLAY = 0.3;
/** Each move that must come first makes a chance this much slimmer. */
const FADE = 0.85;
/** A card that carries its own host has to shed it first. */
const CARRIED = 0.3;
const SWEEPS = 4;

/** For each card, the chance that it comes to the top of a column; for `GROUND`, that a column is emptied. */
const clears = new Float64Array(GROUND + 1);
const moves = new Float64Array(CARDS);

/**
 * For each card that is not on a foundation, a rough chance from 0 to 1 that it finds a place to move to.
 * Chances spread from the tops of the columns: a card may move if a host may clear, and then the card under it may.
 * The array is reused by the next call.
 */
export function chancesToMove(board: YukonBoard): Float64Array {
  const { piles, tables } = board;
  for (let card = 0; card < CARDS; card++) {
    const mayComeBack = tables.takeBack && piles[card] === FOUNDATION && board.foundations[SUIT[card]!] === RANK[card];
    clears[card] = !board.isFaceUp(card) || mayComeBack ? OUT_OF_PLAY : 0;
  }
  moves.fill(0);
  clears[GROUND] = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) clears[board.tops[column]!] = 1;
  const hasGap = clears[GROUND] === 1;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    let banks = 1;
    let noGap = hasGap ? 0 : 1;
    for (let card = 0; card < CARDS; card++) {
      if (RANK[card] === ACE) banks = 1;
      if (piles[card] === FOUNDATION) continue;
      banks *= clears[card]!;
      const isFaceUp = board.isFaceUp(card);
      if (!isFaceUp && sweep < SWEEPS - 1) continue;
      const under = isFaceUp ? board.under[card]! : UNKNOWN;
      const chance = FADE * (1 - (1 - banks) * chanceOfNoHost(board, card, under));
      moves[card] = chance;
      if (under === GROUND) noGap *= 1 - chance;
      else clears[under] = chance;
    }
    clears[GROUND] = 1 - noGap;
  }
  return moves;
}

function chanceOfNoHost(board: YukonBoard, card: number, under: number): number {
  const hosts = board.tables.hosts[card]!;
  let chance = board.tables.fills[card] && under !== GROUND ? 1 - clears[GROUND]! : 1;
  for (let index = 0; index < hosts.length; index++) {
    const host = hosts[index]!;
    if (host !== under) chance *= 1 - clears[host]! * (carries(board, card, host) ? CARRIED * moves[host]! : 1);
  }
  return chance;
}

/** Whether `other` lies somewhere on `card`, both face up in one column. */
export function carries(board: YukonBoard, card: number, other: number): boolean {
  return board.piles[card] === board.piles[other] && board.piles[card]! < FOUNDATION && board.carries(card, other);
}
