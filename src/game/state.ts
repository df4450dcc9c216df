import type { Card } from '../engine/card';
import type { Move } from '../engine/position';
import type { Game, Turn } from './game';
import type { Tap } from './play/tap';
import type { Settings } from './settings';

/** What the table draws attention to. */
export type Spotlight =
  | { readonly kind: 'dragged' | 'picked-up' | 'finder'; readonly card: Card }
  | { readonly kind: 'hint'; readonly move: Move };

/** An earlier position that the table shows in place of the game, to be looked at and not played on. */
export interface Replay {
  readonly game: Game;
  readonly cursor: number;
  readonly mistake?: { readonly played: Move; readonly better: Move };
}

export interface State {
  readonly game: Game;
  readonly settings: Settings;
  readonly lastTap?: Tap;
  readonly spotlight?: Spotlight;
  /** A long column that is laid out across the table, so that every card can be read. */
  readonly spread?: number;
  readonly replay?: Replay;
}

/** What the player asks for, by finger, mouse, key or screen reader alike. */
export type Intent =
  | { readonly type: 'tap'; readonly card: Card }
  | { readonly type: 'move'; readonly move: Move }
  /** A move of the coach's winning line: the game counts as helped, and nothing moves automatically. */
  | { readonly type: 'follow'; readonly move: Move }
  | { readonly type: 'finish'; readonly helped?: boolean }
  | { readonly type: 'undo' | 'redo' | 'restart' }
  | { readonly type: 'open'; readonly game: Game }
  | { readonly type: 'try-again'; readonly game: Game; readonly cursor: number }
  /** The same game, as another tab has left it. */
  | { readonly type: 'catch-up'; readonly game: Game }
  | { readonly type: 'spotlight'; readonly spotlight?: Spotlight }
  | { readonly type: 'spread'; readonly column?: number }
  | { readonly type: 'replay'; readonly replay?: Replay }
  | { readonly type: 'settings'; readonly changes: Partial<Settings> }
  | { readonly type: 'visibility'; readonly hidden: boolean };

/** What came of an intent. */
export type GameEvent =
  | { readonly type: 'played' | 'finished' | 'redone' | 'undone'; readonly turn: Turn }
  | { readonly type: 'refused'; readonly card: Card; readonly reason: string }
  | { readonly type: 'opened'; readonly left: Game }
  | { readonly type: 'settings'; readonly changes: Partial<Settings> }
  | { readonly type: 'restarted' | 'caught-up' | 'looked' | 'visibility' };

export interface Change {
  readonly state: State;
  readonly event: GameEvent;
}

/** Whether the event leads to a different position in the game, or to a different game. */
export function movesCards(event: GameEvent): boolean {
  return !['refused', 'settings', 'looked', 'visibility'].includes(event.type);
}
