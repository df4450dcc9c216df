import { legalMoves } from '../engine/rules';
import type { Hinter } from '../game/coach/hinter';
import { isFinished, positionOf } from '../game/game';
import type { Spotlight } from '../game/state';
import { explainPlan } from '../game/words/plans';
import type { App } from './app';
import { openNoMoreMoves } from './dialogs/no-more-moves';

const HINT_MS = 5000;

export async function showHint(app: App, hinter: Hinter): Promise<void> {
  const { store, messages, panel } = app;
  panel.close();
  const { game } = store.state;
  if (isFinished(game)) return;
  const position = positionOf(game);
  if (legalMoves(position).length === 0) return openNoMoreMoves(app, 'no-moves');

  const hint = await hinter.next(game).catch(() => undefined);
  if (positionOf(store.state.game) !== position) return;
  if (!hint) return messages.show({ text: 'Hints are unavailable. Reloading the page may bring them back.' });
  if (hint.stuck) return openNoMoreMoves(app, 'only-shuffling');
  if (!hint.plan?.[0]) return messages.show({ text: 'No way forward found from here. Try Undo.' });

  const spotlight: Spotlight = { kind: 'hint', move: hint.plan[0] };
  store.dispatch({ type: 'spread' });
  store.dispatch({ type: 'spotlight', spotlight });
  messages.show({ text: explainPlan(position, hint.plan) });
  setTimeout(() => store.state.spotlight === spotlight && store.dispatch({ type: 'spotlight' }), HINT_MS);
}
