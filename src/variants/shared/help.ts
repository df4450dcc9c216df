import { t } from '@lingui/core/macro';
import type { Card } from '../../engine/card';
import type { VariantId } from '../../engine/variant';

/** What How to play and More games say of a variant. */
export interface Help {
  /** The game, if the variant's name also says which form of it this is: “Spider”, and “Two suits”. */
  readonly formOf?: { readonly game: string; readonly form: string };
  /** One line on what sets its family apart. */
  readonly summary: string;
  readonly rules: readonly string[];
  /** A typical move, to be drawn. */
  readonly example: { readonly group: readonly Card[]; readonly host: Card; readonly caption: string };
  readonly tips: readonly string[];
  /** The other variants of its family, with the rules in which each differs. */
  readonly relatives?: readonly (readonly [variant: VariantId, differences: string])[];
  readonly note?: string;
}

/** Rules that several games share. */
export const USUAL = {
  buildFoundations: (): string =>
    t`Build the four foundations by suit, from Ace to King, one uncovered card at a time.`,
  turnUp: (): string => t`A face-down card turns up once nothing covers it. King and Ace are not neighbours.`,
  oneWay: (): string => t`Foundations are one-way, but Undo always works.`,
  takeBack: (): string => t`A foundation’s top card may come back.`,
  runsLeave: (): string =>
    t`A run of one suit from King down to Ace leaves the table by itself. Clear them all to win.`,
};
