import type { BadLine } from './notation';
import type { VariantId } from './variant';

/** Why a text leads to no deal. */
export type BadLink =
  | { readonly kind: 'no-number' | 'no-deal' | 'moves-alone' | 'two-links' | 'two-numbers' | 'two-games' | 'bad-board' }
  | {
      readonly kind: 'not-a-number' | 'one-or-two' | 'needs-sign' | 'two-values' | 'other-shuffle';
      readonly text: string;
    }
  | { readonly kind: 'no-variant'; readonly text: string; readonly similar: readonly VariantId[] }
  | { readonly kind: 'too-many-digits'; readonly text: string; readonly most: number }
  | { readonly kind: 'too-many-moves'; readonly count: number; readonly most: number }
  | { readonly kind: 'too-long'; readonly moves: number; readonly characters: number }
  | { readonly kind: 'bad-move'; readonly line: BadLine };
