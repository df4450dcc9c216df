import type { Tables } from './tables';

/** What each trait of a board is worth, in points. They were tuned by playing, with a natural policy gradient. */
export interface Prior {
  readonly table: {
    readonly banked: number;
    /** Top cards that can go up. */
    readonly nextUp: number;
    readonly gaps: number;
    readonly anyGap: number;
    /** Face-down cards, squared by column, so that it falls most when the deepest column turns a card. */
    readonly buried: number;
    /** Face-up cards over face-down ones; and the same, times how many are face down there. */
    readonly load: number;
    readonly deepLoad: number;
    /** The chance that each face-down pile is opened next, times its size. */
    readonly deepChance: number;
    /** Cards that lie directly on a lower card of their suit. */
    readonly blockers: number;
  };
  /** By the kind of stray. */
  readonly strays: readonly {
    readonly count: number;
    /** None, or only one, of its hosts is still to be had. */
    readonly noHost: number;
    readonly oneHost: number;
    /** With no host, the ranks that its foundation has to climb. */
    readonly wait: number;
    readonly carriedHosts: number;
    /** A host is at the top of another column now. */
    readonly ready: number;
    readonly chance: number;
    /** Near 1 when it has next to no chance. */
    readonly risk: number;
  }[];
}

export function priorOf({ isTwoWay, fills }: Tables): Prior {
  if (isTwoWay) return BOTH_WAYS;
  return fills[0] ? ANY_CARD_FILLS : USUAL;
}

// biome-ignore format: one kind to a line
const USUAL: Prior = {
  table: { banked: 0.7, nextUp: 0.78, gaps: 0.13, anyGap: 0.04, buried: -4.43, load: 0.31, deepLoad: -0.55, deepChance: 1.6, blockers: -0.58 },
  strays: [
    { count: -0.91, noHost: -0.01, oneHost: -0.68, wait: -0.84, carriedHosts: 0.79, ready: 2.63, chance: 2.02, risk: -0.23 },
    { count: 1.1, noHost: -1.22, oneHost: -0.38, wait: 0.65, carriedHosts: 0.71, ready: 0.53, chance: 1.1, risk: -0.88 },
    { count: 0.5, noHost: -0.25, oneHost: -0.81, wait: -0.36, carriedHosts: -0.81, ready: 0.31, chance: 0.16, risk: 0.27 },
    { count: 0, noHost: 0, oneHost: 0, wait: 0, carriedHosts: 0, ready: 0, chance: 0.82, risk: -0.33 },
    { count: 0, noHost: -3.91, oneHost: -2.16, wait: -0.02, carriedHosts: 0, ready: 0, chance: 0.39, risk: 0 },
  ],
};

// biome-ignore format: one kind to a line
const BOTH_WAYS: Prior = {
  table: { banked: 0.31, nextUp: 1.8, gaps: -0.25, anyGap: 0.94, buried: -4.03, load: 0.47, deepLoad: -0.83, deepChance: 1.73, blockers: -1.22 },
  strays: [
    { count: -1.39, noHost: -1.76, oneHost: 0.04, wait: 1.21, carriedHosts: -0.02, ready: 2.39, chance: 3.5, risk: -1.82 },
    { count: 0.43, noHost: -2.78, oneHost: -0.84, wait: 0.93, carriedHosts: 0.69, ready: 0.83, chance: 0.08, risk: -1.31 },
    { count: 0.84, noHost: -0.21, oneHost: -0.68, wait: 0.3, carriedHosts: -0.07, ready: -0.04, chance: 0.32, risk: -0.1 },
    { count: 0, noHost: 0, oneHost: 0, wait: 0, carriedHosts: 0, ready: 0, chance: 1.56, risk: 0.06 },
    { count: 0, noHost: -2.41, oneHost: -0.87, wait: 0.4, carriedHosts: 0, ready: 0, chance: 0.5, risk: 0 },
  ],
};

// biome-ignore format: one kind to a line
const ANY_CARD_FILLS: Prior = {
  table: { banked: 0.63, nextUp: 1.57, gaps: 0.76, anyGap: 0.68, buried: -3.55, load: 0.49, deepLoad: -0.58, deepChance: 1.13, blockers: -0.07 },
  strays: [
    { count: -0.48, noHost: -0.04, oneHost: -0.67, wait: -1, carriedHosts: 0.65, ready: 5.29, chance: 1.98, risk: -0.17 },
    { count: 2.15, noHost: -1.98, oneHost: -0.72, wait: 1.25, carriedHosts: 0.59, ready: 1.33, chance: 0.89, risk: -0.7 },
    { count: -0.32, noHost: -0.54, oneHost: -0.44, wait: 0.23, carriedHosts: -0.35, ready: 1.59, chance: 1.33, risk: -0.08 },
    { count: 0.01, noHost: 0, oneHost: 0, wait: -0.98, carriedHosts: 0, ready: 0, chance: 0.96, risk: 1.57 },
    { count: 0, noHost: -3.45, oneHost: -1.96, wait: -0.07, carriedHosts: 0, ready: 0.31, chance: 0.63, risk: 0.46 },
  ],
};
