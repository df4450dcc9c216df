import { t } from '@lingui/core/macro';
import { LONG_BUDGET, NORMAL_BUDGET } from '../../game/coach/coach';
import { positionOf } from '../../game/game';
import { mistakeKey } from '../../game/learn/puzzle';
import { describeFindings } from '../../words/findings';
import { sentences } from '../../words/format';
import { describeMethod } from '../../words/verdicts';
import type { Dealing } from '../dealing';
import { type Action, button } from '../dom';
import { type Coaching, lowCardsWarning, retryWarning, safeAutoMoveOffer, tryAgain } from './coaching';
import { showKnot } from './knot';

export async function askWhereILostIt(coaching: Coaching, dealing: Dealing, budget = NORMAL_BUDGET): Promise<void> {
  const { store, saves, coach, panel, messages } = coaching;
  const signal = panel.open();
  messages.clear();
  const { game } = store.state;
  const onProgress = panel.showSearch(t`Going back through the game…`);
  const findings = await panel.outcomeOf(coach.examine(game, budget, { signal, onProgress }), signal);
  if (!findings) return;

  const { lastWinnable, firstLost, mistake } = findings;
  const wasWinnable = lastWinnable >= 0;
  if (wasWinnable) {
    store.dispatch({
      type: 'mode',
      mode: { kind: 'reviewing', game: { ...game, cursor: lastWinnable }, correction: mistake },
    });
  }
  const offer = wasWinnable && safeAutoMoveOffer(coaching);
  const actions: (Action | false)[] = [
    firstLost === 0 && dealing.winnableOffer(),
    wasWinnable && tryAgain(coaching),
    offer,
    firstLost > lastWinnable + 1 &&
      budget < LONG_BUDGET && { label: t`Search longer`, run: () => askWhereILostIt(coaching, dealing, LONG_BUDGET) },
  ];
  const controls = actions
    .filter((action) => action !== false)
    .map((action, index) => button({ ...action, look: index === 0 ? 'primary' : undefined }));
  const { headline, note } = describeFindings(game, findings);
  const isProved = firstLost === lastWinnable + 1 && firstLost <= game.cursor;
  const knot = isProved && (await showKnot(coaching, positionOf(game, firstLost), signal));
  if (signal.aborted) return;
  const reasons = sentences(note, knot && wasWinnable && t`After your move:`, knot);
  const warnings = [offer && !mistake?.isAutomatic && lowCardsWarning(), retryWarning(coaching)];
  panel.show({
    headline,
    note: sentences(reasons || describeMethod(game), ...warnings),
    controls,
  });

  const key = mistake?.isHinted && !mistake.isAutomatic && mistakeKey(game, lastWinnable);
  if (key) saves.addProgress(key);
}
