import type { Card } from './card';
import type { Move } from './move';

/** `lost` is a proof, never a guess: a search that ran out of time or memory is `unknown`. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** Every move until all the cards are up; empty unless the verdict is `winnable`. */
  readonly line: readonly Move[];
  readonly nodes: number;
}

/** Moves that end in progress, as `gainOf` defines it. */
export type Plan = readonly Move[];

export interface Advice {
  /** The best first. Each starts with a different move. */
  readonly plans: readonly Plan[];
  /** Proved from what the player can know: no sequence of moves makes progress. */
  readonly stuck: boolean;
  /** From 0 to 1: how often following hints wins from here. Only a proof makes it 1. */
  readonly chance: number;
}

/** Advice with its best plan alone. */
export interface Assessment extends Omit<Advice, 'plans'> {
  readonly plan: Plan | undefined;
  /** The chance that a given move leaves, before any card that it shows is seen. For the hint, that is `chance`. */
  readonly after?: number;
}

/** A proof of a loss that a person can check: a card that can never leave the one that it lies on. */
export interface Knot {
  readonly card: Card;
  /** The cards that it fits. None can ever be free for it. */
  readonly hosts: readonly Card[];
  /** Whether it could fill an empty column, if one could ever be cleared. */
  readonly fillsGap: boolean;
  /** A lower card of its suit, which can never be uncovered. */
  readonly awaited: Card;
}

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** A kind of deal that is proved winnable. */
export type DealKind = 'winnable' | Grade;

/** The part of an `AbortSignal` that is needed here, where there are no DOM types. */
export interface Signal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
}

export interface SearchOptions {
  readonly signal?: Signal;
  /** Told the nodes searched, or the deals tried, so far. */
  readonly onProgress?: (done: number) => void;
}
