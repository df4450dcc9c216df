import { formatMove, formatMoves, parseMove, replay, splitMoves } from '../engine/notation';
import { lineOf } from '../game/game';
import type { Correction } from '../game/state';
import type { Store } from '../game/store';
import { dealPosition } from '../variants';
import { canBeDealt } from './storage/formats';
import { correctionNote } from './storage/web-storage';

/** Saves what the coach said at Try again from here, or after a reload Hint could suggest the losing move. */
export function saveCorrections(store: Store): void {
  let saved = store.state.correction;
  store.subscribe(({ state: { game, correction } }) => {
    if (!correction || correction === saved) return;
    saved = correction;
    const { variant, seed, board } = game;
    const [played, better] = [formatMove(correction.played), formatMove(correction.better)];
    const [line, hint] = [formatMoves(lineOf(game)), formatMoves(correction.hint ?? [])];
    correctionNote.write({ variant, seed, board, line, played, better, hint });
  });
}

export function loadCorrection(): Correction | undefined {
  const record = correctionNote.read().value;
  if (!record || !canBeDealt(record)) return undefined;
  const start = dealPosition(record);
  const line = replay(start, splitMoves(record.line));
  if (!line.ok) return undefined;

  const position = line.value.at(-1)?.position ?? start;
  const [played, better] = [parseMove(position, record.played), parseMove(position, record.better)];
  const steps = replay(position, splitMoves(record.hint));
  if (!played.ok || !better.ok || !steps.ok) return undefined;
  const hint = steps.value.length > 0 ? steps.value.map(({ move }) => move) : undefined;
  return { position, played: played.value, better: better.value, hint };
}
