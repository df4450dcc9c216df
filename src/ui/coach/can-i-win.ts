import { LONG_BUDGET, NORMAL_BUDGET } from '../../game/coach/coach';
import { isFinished, positionOf } from '../../game/game';
import { describeMethod, VERDICT_WORDS } from '../../words/verdicts';
import { type Action, button } from '../dom';
import { type Coaching, LOW_CARDS_WARNING, safeAutoMoveOffer } from './coaching';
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
  if (isFinished(game)) return panel.show({ headline: 'You have won this game.', note: '' });

  const report = panel.showSearch('Looking for a way to win…');
  const onProgress = (nodes: number): void => report(nodes / budget);
  const solution = await panel.outcomeOf(coach.judge(positionOf(game), budget, { signal, onProgress }), signal);
  if (!solution) return;

  const method = describeMethod(game);
  const answer = (headline: string, next: Action | false, note?: string): void =>
    panel.show({ headline, note, controls: [next && button({ ...next, look: 'primary' })] });
  if (solution.verdict === 'winnable') {
    const offer = safeAutoMoveOffer(coaching);
    const show = button({ label: 'Show me how', look: 'primary', run: () => showMeHow(coaching, solution.line) });
    const note = `${offer ? LOW_CARDS_WARNING : method} A win that it shows you sets no record.`;
    panel.show({ headline: VERDICT_WORDS.winnable, note, controls: [show, offer && button(offer)] });
  } else if (solution.verdict === 'lost') {
    answer(VERDICT_WORDS.lost, { label: 'Where did I lose it?', run: whereILostIt });
    const note = await showKnot(coaching, positionOf(game), signal);
    if (note) panel.show({ headline: VERDICT_WORDS.lost, note: `${note} ${method}` });
  } else {
    const longer = { label: 'Search longer', run: () => askCanIStillWin(coaching, whereILostIt, LONG_BUDGET) };
    answer(
      VERDICT_WORDS.unknown,
      budget < LONG_BUDGET && longer,
      `The search gave up: there may still be a win. ${method}`,
    );
  }
}
