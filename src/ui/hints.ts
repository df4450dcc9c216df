import { t } from '@lingui/core/macro';
import { hideUnknown } from '../engine/position';
import { hasMoves } from '../engine/progress';
import { positionOf } from '../game/game';
import { isPlayable, type Spotlight, shownGame, shownPosition } from '../game/state';
import { type DeadEnd, explainDeadStock } from '../words/dead-end';
import { sentences } from '../words/format';
import { explainPlan } from '../words/plans';
import { describeProof } from '../words/verdicts';
import type { Needs } from './parts';

interface HintNeeds extends Needs<'store' | 'hinter' | 'messages' | 'panel'> {
  noMoreMoves(kind: DeadEnd): void;
}

const HINT_MS = 5000;

export async function showHint({ store, hinter, messages, panel, noMoreMoves }: HintNeeds): Promise<void> {
  panel.close();
  const game = shownGame(store.state);
  const position = positionOf(game);
  if (!hasMoves(position)) return noMoreMoves('no-moves');

  const hint = await hinter.next(game, store.state.correction).catch(() => undefined);
  if (shownPosition(store.state) !== position || !isPlayable(store.state)) return;
  if (!hint) return messages.show({ text: t`Hints are unavailable. Reloading the page may bring them back.` });
  if (hint.stuck) return noMoreMoves('only-shuffling');
  const { plan = [], isProved } = hint;
  const [move] = plan;
  if (!move)
    return messages.show({ text: sentences(explainDeadStock(position), t`No way forward found from here. Try Undo.`) });

  const spotlight: Spotlight = { kind: 'hint', move };
  store.dispatch({ type: 'spotlight', spotlight });
  const proof = isProved && describeProof(position);
  messages.show({ text: sentences(explainPlan(hideUnknown(position), plan), proof) });
  setTimeout(() => store.state.spotlight === spotlight && store.dispatch({ type: 'spotlight' }), HINT_MS);
}
