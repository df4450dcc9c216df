import { hideUnknown } from '../engine/position';
import { hasMoves } from '../engine/progress';
import { positionOf } from '../game/game';
import { isPlayable, type Spotlight, shownCorrection, shownGame, shownPosition } from '../game/state';
import type { DeadEnd } from '../words/dead-end';
import { describeMove } from '../words/moves';
import { explainPlan } from '../words/plans';
import type { Needs } from './needs';

interface HintNeeds extends Needs<'store' | 'hinter' | 'messages' | 'panel'> {
  noMoreMoves(kind: DeadEnd): void;
}

const HINT_MS = 5000;

export async function showHint({ store, hinter, messages, panel, noMoreMoves }: HintNeeds): Promise<void> {
  panel.close();
  const game = shownGame(store.state);
  const position = positionOf(game);
  if (!hasMoves(position)) return noMoreMoves('no-moves');

  const correction = shownCorrection(store.state);
  const hint = await hinter.next(game, correction).catch(() => undefined);
  if (shownPosition(store.state) !== position || !isPlayable(store.state)) return;
  if (!hint) return messages.show({ text: 'Hints are unavailable. Reloading the page may bring them back.' });
  if (hint.stuck) return noMoreMoves('only-shuffling');
  const move = hint.plan?.[0] ?? correction?.better;
  if (!move) return messages.show({ text: 'No way forward found from here. Try Undo.' });

  const spotlight: Spotlight = { kind: 'hint', move };
  store.dispatch({ type: 'spotlight', spotlight });
  messages.show({
    text: hint.plan
      ? explainPlan(hideUnknown(position), hint.plan)
      : `The coach found that ${describeMove(position, move)} keeps the win.`,
  });
  setTimeout(() => store.state.spotlight === spotlight && store.dispatch({ type: 'spotlight' }), HINT_MS);
}
