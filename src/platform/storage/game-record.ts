import { type Deal, dealPosition, isSameDeal } from '../../engine/deal';
import { formatMoves, readMove } from '../../engine/notation';
import type { Move, Position } from '../../engine/position';
import { applyMove, isLegal } from '../../engine/rules';
import type { Game, Turn } from '../../game/game';
import { GAME, type GameRecord, refined, VERSION } from './formats';
import { pacer } from './pace';

const TURNS_PER_STEP = 50;

interface Transcript {
  readonly deal: Deal;
  readonly turns: readonly Turn[];
  /** Each turn in notation. */
  readonly written: readonly string[];
}

/** The game last written or read. The next is nearly always the same but for its end, so only that is worked out. */
let last: Transcript | undefined;

function sharedLength<T>(a: readonly T[], b: readonly T[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function recordOf(game: Game, lineage: Pick<GameRecord, 'savedAt' | 'edits' | 'sitting'>): GameRecord {
  const { id, variant, seed, turns, cursor, elapsedMs, playedAt, win, fromLink, helped, timing } = game;
  const written = last?.written.slice(0, sharedLength(turns, last.turns)) ?? [];
  for (const turn of turns.slice(written.length)) written.push(formatMoves(turn.moves));
  last = { deal: { variant, seed }, turns, written };

  const progress = { turns: written.join(' '), cursor, elapsedMs, playedAt, win, fromLink, helped, timing };
  const { savedAt, edits, sitting } = lineage;
  return { version: VERSION, id, variant, seed, ...progress, savedAt, edits, sitting };
}

/** Replays a record through the rules; nothing if they do not allow it. */
export function gameOf(record: GameRecord): Game | undefined {
  const steps = replayInSteps(record);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Replays a long game without holding up the page, so that `gameOf` then has it at once. */
export async function rehearse(record: GameRecord): Promise<void> {
  const pace = pacer();
  for (const _step of replayInSteps(record)) await pace();
}

function* replayInSteps(record: GameRecord): Generator<void, Game | undefined> {
  const { id, variant, seed, cursor, elapsedMs, playedAt, win, fromLink, helped, timing } = record;
  const written = record.turns === '' ? [] : record.turns.split(' ');
  if (cursor > written.length) return undefined;

  const start = dealPosition(record);
  const turns = last && isSameDeal(last.deal, record) ? last.turns.slice(0, sharedLength(written, last.written)) : [];
  for (const text of written.slice(turns.length)) {
    const turn = readTurn(turns[turns.length - 1]?.position ?? start, text);
    if (!turn) return undefined;
    if (turns.push(turn) % TURNS_PER_STEP === 0) yield;
  }
  last = { deal: { variant, seed }, turns, written };
  return { id, variant, seed, start, turns, cursor, elapsedMs, playedAt, win, fromLink, helped, timing };
}

function readTurn(before: Position, text: string): Turn | undefined {
  const moves = text.split('.').map(readMove);
  let position = before;
  for (const move of moves) {
    if (!move || !isLegal(position, move)) return undefined;
    position = applyMove(position, move);
  }
  return { moves: moves as [Move, ...Move[]], position };
}

export function isPlayable(record: GameRecord): boolean {
  return gameOf(record) !== undefined;
}

export const PLAYABLE_GAME = refined(GAME, isPlayable);
