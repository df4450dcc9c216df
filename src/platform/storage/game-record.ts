import { isSameDeal } from '../../engine/deal';
import type { Move } from '../../engine/move';
import { formatMoves, parseMove } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { hasMoves } from '../../engine/progress';
import { applyMove } from '../../engine/rules';
import { type Game, positionOf, type Turn } from '../../game/game';
import { dealPosition } from '../../variants';
import { type GameRecord, VERSION } from './formats';

/** Every save writes all the turns of a game, so each is put into notation only once. */
const texts = new WeakMap<Turn, string>();

function textOf(turn: Turn): string {
  const text = texts.get(turn) ?? formatMoves(turn.moves);
  texts.set(turn, text);
  return text;
}

export function recordOf(game: Game, stamp: Pick<GameRecord, 'savedAt' | 'order' | 'edits' | 'tabId'>): GameRecord {
  const { start, turns, ...rest } = game;
  const outcome = game.win ? 'won' : hasMoves(positionOf(game)) ? 'unfinished' : 'lost';
  return { version: VERSION, ...rest, turns: turns.map(textOf).join(' '), outcome, ...stamp };
}

function turnsIn({ turns }: GameRecord): string[] {
  return turns === '' ? [] : turns.split(' ');
}

/** The game, or nothing if the rules do not allow it. Turns that it shares with `similar` are not replayed. */
export function* gameOf(record: GameRecord, similar?: Game): Generator<void, Game | undefined> {
  const { version, outcome, savedAt, order, edits, tabId, ...rest } = record;
  const start = dealPosition(record);
  const known = similar && isSameDeal(similar, record) ? similar.turns : [];
  const turns: Turn[] = [];
  let isShared = true;
  for (const text of turnsIn(record)) {
    const same = known[turns.length];
    isShared &&= same !== undefined && textOf(same) === text;
    const turn = isShared ? same : yield* readTurn(turns.at(-1)?.position ?? start, text);
    if (!turn) return undefined;
    turns.push(turn);
  }
  return record.cursor <= turns.length ? { ...rest, start, turns } : undefined;
}

/**
 * The record, marked as lost if it is at a dead end; or nothing if the rules do not allow it. It keeps no position but
 * the last, so that a game of any length needs little memory.
 */
export function* checked(record: GameRecord): Generator<void, GameRecord | undefined> {
  const written = turnsIn(record);
  let position: Position | undefined = dealPosition(record);
  let onTable = position;
  for (const [index, text] of written.entries()) {
    position = (yield* readTurn(position, text))?.position;
    if (!position) return undefined;
    if (index < record.cursor) onTable = position;
  }
  yield;
  if (record.cursor > written.length) return undefined;
  return record.outcome === 'unfinished' && !hasMoves(onTable) ? { ...record, outcome: 'lost' } : record;
}

function* readTurn(before: Position, text: string): Generator<void, Turn | undefined> {
  const moves: Move[] = [];
  let position = before;
  for (const written of text.split('.')) {
    const move = parseMove(position, written);
    if (!move.ok) return undefined;
    moves.push(move.value);
    position = applyMove(position, move.value);
    yield;
  }
  return { moves: moves as [Move, ...Move[]], position };
}
