import { t } from '@lingui/core/macro';
import type { Move } from '../../engine/move';
import { hideUnknown, type Position } from '../../engine/position';
import { formatStandard, hasStandardNotation } from '../../engine/standard-notation';
import { LONG_BUDGET, NORMAL_BUDGET } from '../../game/coach/coach';
import { isFinished, positionOf } from '../../game/game';
import type { Advisor } from '../../game/ports/advisor';
import { formatShare, sentences } from '../../words/format';
import { describeMethod, describeVerdict } from '../../words/verdicts';
import { openDialog } from '../dialogs/dialog';
import { movesField } from '../dialogs/share';
import { type Action, button } from '../dom';
import { type Coaching, lowCardsWarning, safeAutoMoveOffer } from './coaching';
import { showKnot } from './knot';
import { showMeHow } from './show-me-how';

export async function askCanIStillWin(
  coaching: Coaching,
  whereILostIt: () => void,
  budget = NORMAL_BUDGET,
): Promise<void> {
  const { store, coach, panel, messages } = coaching;
  const signal = panel.open();
  messages.clear();
  const { game } = store.state;
  if (isFinished(game)) return panel.show({ headline: t`You have won this game.`, note: '' });

  const report = panel.showSearch(t`Looking for a way to win…`);
  const onProgress = (nodes: number): void => report(nodes / budget);
  const solution = await panel.outcomeOf(coach.judge(positionOf(game), budget, { signal, onProgress }), signal);
  if (!solution) return;

  const method = describeMethod(game);
  const headline = describeVerdict(solution.verdict);
  const answer = (next: Action | false, note?: string): void =>
    panel.show({ headline, note, controls: [next && button({ ...next, look: 'primary' })] });
  if (solution.verdict === 'winnable') {
    const offer = safeAutoMoveOffer(coaching);
    const show = button({ label: t`Show me how`, look: 'primary', run: () => showMeHow(coaching, solution.line) });
    const note = sentences(offer ? lowCardsWarning() : method, t`A win that it shows you sets no record.`);
    panel.show({
      headline,
      note,
      controls: [show, offer && button(offer), solutionButton(coaching, positionOf(game), solution.line)],
    });
  } else if (solution.verdict === 'lost') {
    answer({ label: t`Where did I lose it?`, run: whereILostIt });
    const note = await showKnot(coaching, positionOf(game), signal);
    if (note) panel.show({ headline, note: sentences(note, method) });
  } else {
    const longer = { label: t`Search longer`, run: () => askCanIStillWin(coaching, whereILostIt, LONG_BUDGET) };
    answer(budget < LONG_BUDGET && longer, sentences(t`The search gave up: there may still be a win.`, method));
  }
}

function solutionButton({ store }: Coaching, position: Position, line: readonly Move[]): HTMLElement | false {
  const run = (): void => {
    // Reading the line is as much help as watching it.
    store.dispatch({ type: 'mode', mode: { kind: 'watching' } });
    store.dispatch({ type: 'mode', mode: { kind: 'playing' } });
    openDialog({ title: t`Solution`, body: [movesField(formatStandard(position, line))] });
  };
  return hasStandardNotation(position) && button({ label: t`Solution`, run });
}

/** All that can be said while some cards are not entered. */
export async function tellChance({ store, panel, messages }: Coaching, advisor: Advisor): Promise<void> {
  const signal = panel.open();
  messages.clear();
  panel.showSearch(t`Looking for a way to win…`);
  const known = hideUnknown(positionOf(store.state.game));
  const assessment = await panel.outcomeOf(advisor.assess(known, undefined, { signal }), signal);
  if (!assessment) return;
  const chance = formatShare(assessment.chance);
  panel.show({
    headline: assessment.stuck ? describeVerdict('lost') : t`Following hints wins about ${chance} of games from here.`,
    note: assessment.stuck
      ? t`No move leads anywhere, whatever the face-down cards are.`
      : t`Some cards are not entered, so nothing can be proved.`,
    controls: [],
  });
}
