import { t } from '@lingui/core/macro';
import { type Findings, LONG_BUDGET, NORMAL_BUDGET } from '../../game/coach/coach';
import { positionOf } from '../../game/game';
import type { MoveReview } from '../../game/review/reviewer';
import { asMistake } from '../../game/review/summary';
import { describeFindings } from '../../words/findings';
import { sentences } from '../../words/format';
import { describeMethod } from '../../words/verdicts';
import type { Dealing } from '../dealing';
import { type Action, button } from '../dom';
import { openReview } from '../review/review';
import { type Coaching, lowCardsWarning, safeAutoMoveOffer, tryAgainButton } from './coaching';
import { showKnot } from './knot';

export async function askWhereILostIt(coaching: Coaching, dealing: Dealing, budget = NORMAL_BUDGET): Promise<void> {
  const { store, saves, coach, reviewer, panel, messages } = coaching;
  const signal = panel.open();
  messages.clear();
  const { game } = store.state;
  const onProgress = panel.showSearch(t`Going back through the game…`);
  const examine = async (): Promise<[Findings, MoveReview | undefined]> => {
    const found = await coach.examine(game, budget, { signal, onProgress });
    return [found, found.mistake && (await reviewer.reviewTurn(game, found.lastWinnable, { signal }))];
  };
  const [findings, reviewed] = (await panel.outcomeOf(examine(), signal)) ?? [];
  if (!findings) return;

  const { lastWinnable, firstLost, mistake, correction } = findings;
  const wasWinnable = lastWinnable >= 0;
  const before = { ...game, cursor: lastWinnable };
  if (wasWinnable) store.dispatch({ type: 'mode', mode: { kind: 'reviewing', game: before, correction } });
  // A knot is told only of a deal that was lost from the start, or of a move that no simpler reason explains.
  const isExplained = reviewed?.reason !== undefined || mistake?.isAutomatic;
  const hasKnot = firstLost === 0 || (mistake && !isExplained);
  const knot = hasKnot && (await showKnot(coaching, positionOf(game, firstLost), signal));
  if (signal.aborted) return;

  const offer = wasWinnable && safeAutoMoveOffer(coaching);
  const winnableOffer = firstLost === 0 && dealing.winnableOffer();
  const actions: (Action | false)[] = [
    winnableOffer && { ...winnableOffer, look: 'primary' },
    offer,
    firstLost > lastWinnable + 1 &&
      budget < LONG_BUDGET && { label: t`Search longer`, run: () => askWhereILostIt(coaching, dealing, LONG_BUDGET) },
    wasWinnable && { label: t`Review`, run: () => openReview(coaching, before, findings) },
  ];
  const answer = describeFindings(game, findings, reviewed);
  const reasons = sentences(answer.note, knot && wasWinnable && t`After your move:`, knot);
  panel.show({
    ...answer,
    note: sentences(reasons || describeMethod(game), offer && !mistake?.isAutomatic && lowCardsWarning()),
    controls: [wasWinnable && tryAgainButton(coaching, 'primary').element, ...actions.map((one) => one && button(one))],
  });

  if (mistake?.isHinted && reviewed && reviewed.grade !== 'good')
    saves.addLearning({ mistakes: [asMistake(game, lastWinnable, reviewed, Date.now())] });
}
