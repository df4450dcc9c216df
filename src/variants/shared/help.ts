import type { Card } from '../../engine/card';

/** What How to play and More games say of a variant. */
export interface Help {
  /** One line on what sets its family apart. */
  readonly summary: string;
  readonly rules: readonly string[];
  /** A typical move, to be drawn. */
  readonly example: { readonly group: readonly Card[]; readonly host: Card; readonly caption: string };
  readonly tips: readonly string[];
  /** The other variants of its family, with the rules in which each differs. */
  readonly relatives?: readonly (readonly [name: string, differences: string])[];
  readonly note?: string;
}

export const BUILD_FOUNDATIONS = 'Build the four foundations by suit, from Ace to King, one uncovered card at a time.';
export const TURN_UP = 'A face-down card turns up once nothing covers it. King and Ace are not neighbours.';
export const ONE_WAY = 'Foundations are one-way, but Undo always works.';
export const TAKE_BACK = 'A foundation’s top card may come back.';
export const RUNS_LEAVE = 'A run of one suit from King down to Ace leaves the table by itself. Clear them all to win.';
