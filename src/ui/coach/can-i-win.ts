import { LONG_SEARCH, NORMAL_SEARCH } from '../../game/coach/coach';
import { isFinished, positionOf } from '../../game/game';
import type { App } from '../app';
import { type Action, button } from '../dom';
import { askWhereILostIt } from './review';
import { showMeHow } from './show-me-how';

export async function askCanIStillWin(app: App, budget: number = NORMAL_SEARCH): Promise<void> {
  const { store, coach, panel } = app;
  const signal = panel.open();
  const { game } = store.state;
  if (isFinished(game)) return panel.show({ headline: 'You have won this game.', note: '' });

  const report = panel.showSearch('Looking for a way to win…');
  const onProgress = (nodes: number): void => report(nodes / budget);
  const solution = await panel.outcomeOf(coach.judge(positionOf(game), budget, { signal, onProgress }), signal);
  if (!solution) return;

  const answer = (headline: string, next: Action | false): void =>
    panel.show({ headline, controls: [next && button({ ...next, look: 'primary' })] });
  if (solution.verdict === 'winnable') {
    answer('This game can still be won', { label: 'Show me how', run: () => showMeHow(app, solution.line) });
  } else if (solution.verdict === 'lost') {
    answer('This game can no longer be won', { label: 'Where did I lose it?', run: () => askWhereILostIt(app) });
  } else {
    const longer = { label: 'Search longer', run: () => askCanIStillWin(app, LONG_SEARCH) };
    answer('Could not tell', budget < LONG_SEARCH && longer);
  }
}
