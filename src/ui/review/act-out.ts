import type { Card } from '../../engine/card';
import type { Move } from '../../engine/move';
import { type Game, positionOf } from '../../game/game';
import { sideStep } from '../../game/review/side-lines';
import { adviseMove } from '../../words/moves';
import { whenNoDialog } from '../dialogs/dialog';
import type { Needs } from '../parts';

const STEP_MS = 1100;
const DRAW_MS = 350;

export interface ActedLine {
  readonly headline: string;
  readonly moves: readonly Move[];
  onStart(): void;
}

/** Plays each line on the table, from the game's cursor. A move that would show a secret is only pointed at. */
export async function actOut(
  { store, panel }: Needs<'store' | 'panel'>,
  start: Game,
  lines: readonly ActedLine[],
  secrets: readonly Card[],
  signal: AbortSignal,
): Promise<void> {
  const wait = (ms: number): Promise<void> => new Promise((resume) => setTimeout(() => whenNoDialog(resume), ms));
  for (const { headline, moves, onStart } of lines) {
    if (!signal.aborted) onStart();
    let game: Game | undefined = start;
    for (const move of moves) {
      if (!game || signal.aborted) break;
      const correction = { position: positionOf(game), played: move, better: move };
      store.dispatch({ type: 'mode', mode: { kind: 'reviewing', game, correction } });
      panel.show({ headline, note: adviseMove(correction.position, move) });
      await wait(move.card || move === moves[0] ? STEP_MS : DRAW_MS);
      game = sideStep(game, move, secrets);
    }
    if (signal.aborted) return;
    if (game) store.dispatch({ type: 'mode', mode: { kind: 'reviewing', game } });
    await wait(STEP_MS);
  }
}
