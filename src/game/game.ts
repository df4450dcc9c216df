import type { DealKind } from '../engine/advice';
import type { Deal } from '../engine/deal';
import { finishingLine } from '../engine/finish';
import type { Move } from '../engine/move';
import type { Step } from '../engine/notation';
import { isWon, type Position } from '../engine/position';
import { applyMoves } from '../engine/rules';
import { dealPosition } from '../variants';

/** The player's move and the automatic moves after it. */
export interface Turn {
  readonly moves: readonly [Move, ...Move[]];
  /** The position after the turn. */
  readonly position: Position;
}

export interface Win {
  readonly timeMs: number;
  readonly moves: number;
  /** Won after Show me how or Try again from here: it sets no record. */
  readonly helped: boolean;
  /** False when moves from before a Restart were redone: it sets no best time. */
  readonly timed: boolean;
  readonly unaided?: boolean;
}

export interface GradedDeal extends Deal {
  /** What the Deals setting asked for, if it chose this deal. */
  readonly grade?: DealKind;
}

export interface Game extends GradedDeal {
  readonly id: string;
  readonly start: Position;
  readonly turns: readonly Turn[];
  /** How many of the turns are on the table. The rest wait for Redo. */
  readonly cursor: number;
  readonly elapsedMs: number;
  /** When the first move was made, in ms since 1970. From then on the game counts as played. */
  readonly playedAt?: number;
  /** Set once, and kept whatever is undone afterwards. */
  readonly win?: Win;
  /** It starts from the moves of a link, or of a game already won: it stays out of the statistics. */
  readonly uncounted: boolean;
  readonly helped: boolean;
  /** No Undo, Restart, Hint or help so far. Games saved by version 1.0 do not say. */
  readonly unaided?: boolean;
  /** `restarted` until the next move after a Restart; `replayed` if that move was a Redo. */
  readonly timing: 'fair' | 'restarted' | 'replayed';
}

// Not `crypto.randomUUID`, which plain HTTP lacks.
export function newGameId(): string {
  const randomPart = (): string => Math.random().toString(36).slice(2, 8);
  return `${Date.now().toString(36)}-${randomPart()}${randomPart()}`;
}

export function newGame({ variant, seed, board, grade }: GradedDeal): Game {
  return {
    id: newGameId(),
    variant,
    seed,
    ...(board && { board }),
    grade,
    start: dealPosition({ variant, seed, board }),
    turns: [],
    cursor: 0,
    elapsedMs: 0,
    uncounted: false,
    helped: false,
    unaided: true,
    timing: 'fair',
  };
}

/** A game of its own for a link with moves. Each move is a turn, so that Undo can walk back through them. */
export function linkedGame(deal: Deal, steps: readonly Step[]): Game {
  const turns = steps.map(({ move, position }): Turn => ({ moves: [move], position }));
  return { ...newGame(deal), turns, cursor: turns.length, uncounted: true };
}

/** The position after `cursor` turns; by default, the one on the table. */
export function positionOf(game: Game, cursor: number = game.cursor): Position {
  return game.turns[cursor - 1]?.position ?? game.start;
}

export function isFinished(game: Game): boolean {
  return isWon(positionOf(game));
}

/** Started and not won: Recent games holds it, and it is worth going back to. */
export function isUnderWay({ playedAt, win }: Game): boolean {
  return playedAt !== undefined && !win;
}

/** Every move that leads to the position on the table, automatic ones too. */
export function lineOf(game: Game): Move[] {
  return game.turns.slice(0, game.cursor).flatMap(({ moves }) => moves);
}

export function addTurn(game: Game, turn: Turn): Game {
  const turns = game.turns.slice(0, game.cursor);
  turns.push(turn);
  const timing = game.timing === 'restarted' ? 'fair' : game.timing;
  // A first move from the deal throws away the moves that were not the player's own.
  const isFreshStart = game.cursor === 0 && game.playedAt === undefined && !game.win;
  return { ...game, turns, cursor: turns.length, timing, uncounted: game.uncounted && !isFreshStart };
}

/** The turn that Auto-finish would play, if it is on offer. */
export function finishingTurn(game: Game): Turn | undefined {
  const position = positionOf(game);
  const [first, ...rest] = finishingLine(position) ?? [];
  return first && { moves: [first, ...rest], position: applyMoves(position, [first, ...rest]) };
}

export function undo(game: Game): Game {
  return { ...game, cursor: game.cursor - 1 };
}

export function redo(game: Game): Game {
  return { ...game, cursor: game.cursor + 1, timing: game.timing === 'restarted' ? 'replayed' : game.timing };
}

export function restart(game: Game): Game {
  return { ...(game.win || game.uncounted ? anew(game) : game), cursor: 0, elapsedMs: 0, timing: 'restarted' };
}

/** Goes back to a turn that the coach pointed out. */
export function tryAgainFrom(game: Game, cursor: number): Game {
  return { ...(game.win ? anew(game) : game), cursor, helped: true };
}

/** A new game of the same deal, in which Redo still holds the old moves. Winning by those must not count again. */
function anew(game: Game): Game {
  return { ...newGame(game), turns: game.turns, uncounted: true };
}
