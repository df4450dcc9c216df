import { mersenneTwister } from '../../engine/mersenne-twister';
import type { PackedMove } from './board';
import { scramble } from './key-set';

// Two ways to keep a best-first search from spending its nodes on one idea. Both only change the order of a search.

/**
 * The weights for one attempt of a search that restarts: as given at first, and then each up to `spread` times larger
 * or smaller. The dice are seeded, so an attempt is always the same.
 */
export function varyWeights<Name extends string>(
  weights: Readonly<Record<Name, number>>,
  attempt: number,
  spread: number,
): Record<Name, number> {
  const varied: Record<Name, number> = { ...weights };
  if (attempt === 0) return varied;
  const dice = mersenneTwister([attempt]);
  for (const name in varied) varied[name] *= spread ** (dice() / 2 ** 31 - 1);
  return varied;
}

/** Counts how often a move has been tried at the same point of a game, so that a score can favour the untried. */
export class RepeatCounter {
  private readonly counts: Uint16Array;

  /** Moves that hash to the same so many bits share a count. */
  constructor(private readonly bits = 10) {
    this.counts = new Uint16Array(1 << bits);
  }

  /** The times before this one. `point` is any small measure of how far the game has come. */
  count(move: PackedMove, point: number): number {
    return this.counts[scramble(scramble(move) + point) >>> (32 - this.bits)]!++;
  }
}
