import type { Plan } from '../engine/advice';
import type { Card, Face } from '../engine/card';
import type { Fault } from '../engine/fault';
import type { Move } from '../engine/move';
import type { PileId } from '../engine/pile';
import { isSamePosition, type Position } from '../engine/position';
import { type Game, positionOf, type Turn } from './game';
import type { Tap } from './play/tap';
import type { Settings } from './settings';

/** What the table draws attention to. */
export type Spotlight =
  | { readonly kind: 'dragged' | 'picked-up' | 'finder'; readonly card: Card }
  | { readonly kind: 'hint'; readonly move: Move }
  /** The cards that prove a game lost. */
  | { readonly kind: 'knot'; readonly cards: readonly Card[] };

/** A move that was played in a position, and a better one. */
export interface Correction {
  readonly position: Position;
  readonly played: Move;
  readonly better: Move;
  /** Moves that are proved to keep the win. They start with `better`. */
  readonly hint?: Plan;
}

/** What the table is being used for. Every intent and command obeys it. */
export type Mode =
  | { readonly kind: 'playing' }
  /** The coach plays the player's game, until the player takes over. */
  | { readonly kind: 'watching' }
  /** `game` is shown as it stood after `game.cursor` turns. A move changes nothing. */
  | {
      readonly kind: 'reviewing';
      readonly game: Game;
      readonly correction?: Correction;
      /** A move is told of, as `tried`. */
      readonly takesTries?: boolean;
      readonly showsHidden?: boolean;
    }
  /** `game` is played in place of the player's own, and is neither saved nor counted. */
  | { readonly kind: 'practising'; readonly game: Game; readonly label: string };

export const PLAYING: Mode = { kind: 'playing' };

export interface State {
  /** The player's game, which is saved and counted. The table may show another: see `shownGame`. */
  readonly game: Game;
  readonly mode: Mode;
  readonly settings: Settings;
  readonly isPageHidden: boolean;
  readonly isDialogOpen: boolean;
  /** Kept after Try again from here, for whenever its position is on the table. */
  readonly correction?: Correction;

  // These point at the position on the table, and go when it changes.
  readonly lastTap?: Tap;
  readonly spotlight?: Spotlight;
  /** The move that Hint gave. It outlasts its spotlight, so that a tap on its card still makes that move. */
  readonly hinted?: Move;
  /** A long column that has been given further lanes, so that every card can be read. */
  readonly spread?: PileId;
}

/** What the player asks for, by finger, mouse, key or screen reader alike. */
export type Intent =
  | { readonly type: 'tap'; readonly card: Card }
  | { readonly type: 'move'; readonly move: Move }
  /** Says which card a stand-in is, before a move turns it up. */
  | { readonly type: 'name'; readonly standIn: Card; readonly face: Face }
  | { readonly type: 'finish' | 'undo' | 'redo' | 'restart' }
  /** While watching: the next move of the coach's line, with no auto-moves; or without a move, a step back. */
  | { readonly type: 'follow'; readonly move?: Move }
  | { readonly type: 'open'; readonly game: Game }
  /** Plays on from the position under review. */
  | { readonly type: 'try-again' }
  /** The same game, as another tab has left it. */
  | { readonly type: 'catch-up'; readonly game: Game }
  | { readonly type: 'spotlight'; readonly spotlight?: Spotlight }
  | { readonly type: 'spread'; readonly column?: PileId }
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'settings'; readonly changes: Partial<Settings> }
  | { readonly type: 'visibility'; readonly hidden: boolean }
  | { readonly type: 'dialog'; readonly isOpen: boolean };

/** What came of an intent. */
export type GameEvent =
  | { readonly type: 'played' | 'finished' | 'redone' | 'undone'; readonly turn: Turn }
  /** A refused draw has no card. `undoHelps` a card that has just gone up, and cannot come back. */
  | { readonly type: 'refused'; readonly card?: Card; readonly fault: Fault; readonly undoHelps: boolean }
  /** The move waits, since it turns up a card that was not entered. */
  | { readonly type: 'asked'; readonly move: Move }
  /** A legal move in a review, which has not been made. */
  | { readonly type: 'tried'; readonly move: Move }
  | { readonly type: 'opened'; readonly left: Game }
  | { readonly type: 'settings'; readonly changes: Partial<Settings> }
  | { readonly type: 'restarted' | 'named' | 'caught-up' | 'mode' | 'looked' | 'visibility' };

export interface Change {
  readonly state: State;
  readonly event: GameEvent;
}

/** Whether the event leads to a different position in the game, or to a different game. */
export function movesCards(event: GameEvent): boolean {
  return !['refused', 'asked', 'tried', 'settings', 'mode', 'looked', 'visibility'].includes(event.type);
}

/** The game that is on screen, which is the one that commands act on. */
export function shownGame({ game, mode }: State): Game {
  return 'game' in mode ? mode.game : game;
}

export function shownPosition(state: State): Position {
  return positionOf(shownGame(state));
}

/** Whether the player's own game is on the table, as it now stands. */
export function showsOwnGame({ mode }: State): boolean {
  return !('game' in mode);
}

/** Whether cards can be moved. */
export function isPlayable({ mode }: State): boolean {
  return mode.kind !== 'reviewing';
}

/** The coach's correction of the position on screen, if it has one. A game that has had no help is given none. */
export function shownCorrection(state: State): Correction | undefined {
  const { mode } = state;
  const correction = mode.kind === 'reviewing' ? mode.correction : shownGame(state).helped && state.correction;
  return correction && isSamePosition(correction.position, shownPosition(state)) ? correction : undefined;
}

/** The clock waits whenever the player cannot be working on their game. */
export function isPaused(state: State): boolean {
  return state.isPageHidden || state.isDialogOpen || !showsOwnGame(state);
}
