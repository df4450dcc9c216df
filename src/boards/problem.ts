import type { Impossible } from '../engine/impossible';
import type { PileId } from '../engine/pile';

/** What a key of a position's JSON has to be. */
export type Wanted =
  | { readonly is: 'given' | 'cards' | 'column' | 'suits' }
  | { readonly is: 'card'; readonly written?: string }
  | { readonly is: 'number'; readonly least: number; readonly most: number }
  | { readonly is: 'whole-runs'; readonly counts: readonly number[] }
  | { readonly is: 'columns' | 'cells' | 'heights'; readonly length: number; readonly given?: number };

/** Why text is no board. Lines count from 1. */
export type BadBoard =
  | Impossible
  | { readonly kind: 'too-long'; readonly most: number }
  | { readonly kind: 'not-json' | 'no-variant' | 'no-cards' | 'rows-or-columns' | 'ragged-rows' | 'base-unnamed' }
  | { readonly kind: 'no-such-variant'; readonly written: string }
  | { readonly kind: 'bad-key'; readonly key: string; readonly wanted: Wanted }
  | { readonly kind: 'not-a-card'; readonly line: number; readonly written: string }
  | { readonly kind: 'short-row' | 'long-row' | 'misplaced-face-down' | 'too-many-cards'; readonly line: number }
  | { readonly kind: 'no-such-pile' | 'pile-twice'; readonly line: number; readonly pile: PileId }
  | { readonly kind: 'column-count'; readonly given: number; readonly columns: number };

/** Thrown by the readers in this folder, and caught in `read-board.ts`. */
export class Refusal extends Error {
  constructor(readonly problem: BadBoard) {
    super(problem.kind);
  }
}
