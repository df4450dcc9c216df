import { KING } from '../../../engine/card';
import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import type { YukonBoard } from '../board';
import { FOUNDATION } from '../packed-move';
import { CARDS, GROUND, RANK, SUIT, UNKNOWN } from '../tables';
import { carries, chancesToMove } from './chances';

const TRAIT_NAMES: string[] = [];
const trait = (name: string): number => TRAIT_NAMES.push(name) - 1;

const MOVES = trait('moves');
const BANKED = trait('banked');
const NEXT_UP = trait('nextUp');
const GAPS = trait('gaps');
const ANY_GAP = trait('anyGap');
/** Squared, so that it falls most when the deepest column turns a card. */
const BURIED = trait('buried');
/** Face-up cards over face-down ones; and the same, times how many are face down there. */
const LOAD = trait('load');
const DEEP_LOAD = trait('deepLoad');
/** The chance that each face-down pile is opened next, times its size. */
const DEEP_CHANCE = trait('deepChance');
/** Cards that lie directly on a lower card of their suit, and so cannot leave for the foundation. */
const BLOCKERS = trait('blockers');

/** A stray is a card that has yet to find a place. Each kind is measured in the same ways. */
function strayTraits(kind: string) {
  return {
    count: trait(`${kind}.count`),
    /** None, or only one, of its hosts is still to be had. */
    noHost: trait(`${kind}.noHost`),
    oneHost: trait(`${kind}.oneHost`),
    /** With no host, the ranks that its foundation has to climb. */
    wait: trait(`${kind}.wait`),
    carriedHosts: trait(`${kind}.carriedHosts`),
    /** A host is at the top of another column now. */
    ready: trait(`${kind}.ready`),
    chance: trait(`${kind}.chance`),
    /** Near 1 when it has next to no chance. */
    risk: trait(`${kind}.risk`),
  } as const;
}
type Stray = ReturnType<typeof strayTraits>;

/** The strays: on a face-down card, on a card that it does not fit, under a whole column, a King, and face down. */
const ON_HIDDEN = strayTraits('onHidden');
const MISFIT = strayTraits('misfit');
const BASE = strayTraits('base');
const STRAY_KING = strayTraits('king');
const HIDDEN = strayTraits('hidden');

export const TRAITS: readonly string[] = TRAIT_NAMES;

const traits = new Float64Array(TRAITS.length);

/**
 * Measures a board on which a card is about to turn up, in the order of `TRAITS`. The divisors only bring the traits
 * to a like size, which tuning needs. The array is reused by the next call.
 */
export function measure(board: YukonBoard, moves: number): Float64Array {
  const chances = chancesToMove(board);
  traits.fill(0);
  traits[MOVES] = moves;
  traits[BANKED] = board.onFoundations;
  for (let column = 0; column < COLUMN_COUNT; column++) measureColumn(board, column, chances);
  traits[ANY_GAP] = Math.min(traits[GAPS]!, 1);
  for (let card = 0; card < CARDS; card++) if (!board.isFaceUp(card)) measureStray(board, card, HIDDEN, chances[card]!);
  return traits;
}

function measureColumn(board: YukonBoard, column: number, chances: Float64Array): void {
  const down = board.downs[column]!;
  const top = board.tops[column]!;
  traits[BURIED]! += down ** 2 / 5;
  if (top === GROUND) traits[GAPS]!++;
  if (top === GROUND || top === UNKNOWN) return;
  if (board.isNext(top)) traits[NEXT_UP]!++;

  for (let card = top; card < CARDS; card = board.under[card]!) {
    const under = board.under[card]!;
    if (down > 0) traits[LOAD]! += 1 / 5;
    traits[DEEP_LOAD]! += down / 20;
    if (under === UNKNOWN) traits[DEEP_CHANCE]! += (chances[card]! * down) / 3;
    const stray = strayOf(board, card, under);
    if (stray) measureStray(board, card, stray, chances[card]!);
    if (under < card && SUIT[under] === SUIT[card]) traits[BLOCKERS]!++;
  }
}

function strayOf(board: YukonBoard, card: number, under: number): Stray | undefined {
  if (under !== GROUND && board.fits(card, under)) return undefined;
  if (RANK[card] === KING) return under === GROUND ? undefined : STRAY_KING;
  if (under === GROUND) return BASE;
  return under === UNKNOWN ? ON_HIDDEN : MISFIT;
}

function measureStray(board: YukonBoard, card: number, stray: Stray, chance: number): void {
  const { piles, tables } = board;
  const hosts = tables.hosts[card]!;
  let open = 0;
  let ready = 0;
  for (let index = 0; index < hosts.length; index++) {
    const host = hosts[index]!;
    const pile = piles[host]!;
    if (pile === FOUNDATION) continue;
    if (!board.isFaceUp(host)) open++;
    else if (carries(board, card, host)) traits[stray.carriedHosts]!++;
    else if (board.tops[pile]! === host) ready++;
    else if (!tables.guests[host]!.some((guest) => board.under[guest] === host && piles[guest] === pile)) open++;
  }
  open += ready;
  traits[stray.count]!++;
  if (open === 1) traits[stray.oneHost]!++;
  if (open === 0 && hosts.length > 0) traits[stray.noHost]!++;
  if (open === 0) traits[stray.wait]! += (RANK[card]! - board.foundations[SUIT[card]!]! - 1) / 5;
  traits[stray.ready]! += Math.min(ready, 1);
  traits[stray.chance]! += chance;
  traits[stray.risk]! += 0.1 / (0.1 + chance);
}
