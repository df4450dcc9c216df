import type { MessageDescriptor } from '@lingui/core';
import type { PositionJson } from '../../engine/position-json';
import type { VariantId } from '../../engine/variant';

/** One idea, shown on a small table. */
export interface Lesson {
  /** Saved as progress: never change it. */
  readonly id: string;
  readonly variant: VariantId;
  readonly title: MessageDescriptor;
  /** The one sentence that says what to do, and why. */
  readonly task: MessageDescriptor;
  /** Each column, deepest card first, with a slash after the face-down cards: `4D JS/9C 2H`. */
  readonly columns: readonly string[];
  readonly otherPiles?: Partial<Omit<PositionJson, 'variant' | 'columns'>>;
  /** The moves to make. An empty column or cell stands for any other. */
  readonly moves: readonly string[];
  /** Said once it is done. */
  readonly moral: MessageDescriptor;
}
