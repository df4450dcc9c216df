import type { Card, Face, Suit } from './card';
import type { PileId, PileKind } from './pile';

/** How a host's rank and suit stand to those of a card that may lie on it. */
export interface BuildingRule {
  /** `round` lets a King lie on an Ace as well. */
  readonly ranks: 'higher' | 'round' | 'either-way';
  readonly suits: 'other-colour' | 'same-suit' | 'other-suit' | 'any-suit';
}

/** What cards have to form to move together. */
export type RunKind = 'any' | 'alternating' | 'one-suit';

/** Why a move is illegal. */
export type Fault =
  | { readonly kind: 'no-stock' | 'stock-empty' | 'one-pass' | 'column-empty' | 'too-few-to-deal' }
  | { readonly kind: 'one-way' | 'one-card-at-a-time' | 'whole-runs-only' | 'cell-to-cell' | 'cell-full' }
  | { readonly kind: 'gap-needs-king' | 'king-needs-gap' | 'not-entered' }
  | { readonly kind: 'face-down' | 'already-there' | 'covered' | 'starts-column' | 'nowhere'; readonly card: Card }
  | { readonly kind: 'not-in-pile'; readonly card: Card; readonly pile: PileId }
  | { readonly kind: 'no-such-pile' | 'too-few-cards'; readonly pile: PileId }
  | { readonly kind: 'no-such-column'; readonly columns: number }
  | { readonly kind: 'takes-no-card'; readonly pile: PileKind }
  | { readonly kind: 'not-a-run'; readonly card: Card; readonly run: RunKind }
  | { readonly kind: 'wrong-host'; readonly card: Card; readonly host?: Card; readonly rule: BuildingRule }
  /** A full foundation has no `next`. */
  | { readonly kind: 'out-of-turn'; readonly suit: Suit; readonly next?: Face }
  | {
      readonly kind: 'run-too-long';
      readonly length: number;
      readonly room: number;
      readonly cells: number;
      readonly gaps: number;
      /** The run was to go to an empty column, which `gaps` leaves out. */
      readonly toGap: boolean;
    };
