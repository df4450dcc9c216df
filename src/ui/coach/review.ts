import { isWon } from '../../engine/position';
import { type Findings, LONG_SEARCH, NORMAL_SEARCH } from '../../game/coach/coach';
import { type Game, positionOf } from '../../game/game';
import type { App } from '../app';
import { type Action, button, el, setAttribute, setAvailable } from '../dom';
import { PEEKS, UNAVAILABLE } from './panel';
import { describeFindings, describeTurn } from './review-words';

export async function askWhereILostIt(app: App, budget: number = NORMAL_SEARCH): Promise<void> {
  const { store, coach, panel, dealing } = app;
  const signal = panel.open();
  const { game } = store.state;
  const onProgress = panel.showSearch('Going back through the game…');
  const findings = await panel.outcomeOf(coach.examine(game, budget, { signal, onProgress }), signal);
  if (!findings) return;

  const { lastWinnable, firstLost, mistake } = findings;
  const actions: Action[] = [];
  if (firstLost === 0) {
    const isAnyDeal = store.state.settings.deals === 'any';
    if (isAnyDeal) actions.push({ label: 'Deal only winnable games', run: () => dealing.dealWinnable() });
  } else if (lastWinnable >= 0) {
    store.dispatch({ type: 'replay', replay: { game, cursor: lastWinnable, mistake } });
    actions.push(tryAgain(app, game, () => lastWinnable));
  }
  if (firstLost > lastWinnable + 1 && budget < LONG_SEARCH) {
    actions.push({ label: 'Search longer', run: () => askWhereILostIt(app, LONG_SEARCH) });
  }
  const controls = actions.map((action, index) => button({ ...action, look: index === 0 ? 'primary' : undefined }));
  panel.show({ ...describeFindings(game, findings), controls });
}

/** A slider through a game. It works at once; the marks arrive when the solver has them. */
export function openReview(app: App, reviewed: Game): void {
  const { store, coach, panel, messages } = app;
  const signal = panel.open();
  // Moves that wait for Redo are part of the story too.
  const game = { ...reviewed, cursor: reviewed.turns.length };
  const slider = el('input', { type: 'range', max: game.cursor, value: reviewed.cursor, 'aria-label': 'Move' });
  const retry = button(tryAgain(app, game, () => slider.valueAsNumber));
  let findings: Findings | undefined;
  let note = `Checking… ${PEEKS}`;

  const show = (): void => {
    const cursor = slider.valueAsNumber;
    const mistake = cursor === findings?.lastWinnable ? findings.mistake : undefined;
    const caption = describeTurn(game, cursor, findings);
    store.dispatch({ type: 'replay', replay: { game, cursor, mistake } });
    setAvailable(retry, !isWon(positionOf(game, cursor)));
    setAttribute(slider, 'aria-valuetext', caption);
    panel.show({ headline: caption, note: findings && mistake ? describeFindings(game, findings).headline : note });
  };
  const stepper = (label: string, icon: 'back' | 'forward', step: number): HTMLElement => {
    const run = (): void => {
      slider.valueAsNumber += step;
      show();
    };
    return button({ label, icon, look: 'icon', run });
  };

  slider.addEventListener('input', show);
  const track = el(
    'div',
    { class: 'track' },
    stepper('Step back', 'back', -1),
    slider,
    stepper('Step forward', 'forward', 1),
  );
  messages.clear();
  panel.show({ headline: '', controls: [track, retry] });
  show();

  const conclude = (words: string, found?: Findings): void => {
    if (signal.aborted) return;
    [note, findings] = [words, found];
    const share = (turns: number): string => `${(100 * turns) / (game.cursor + 1)}%`;
    if (found) slider.style.cssText = `--winnable:${share(found.lastWinnable + 1)};--lost:${share(found.firstLost)}`;
    show();
  };
  const onProgress = (share: number): void => conclude(`Checking, ${Math.round(share * 100)}%. ${PEEKS}`);
  coach.examine(game, NORMAL_SEARCH, { signal, onProgress }).then(
    (found) => conclude(PEEKS, found),
    () => conclude(`${UNAVAILABLE}, so there are no marks.`),
  );
}

function tryAgain({ store }: App, game: Game, cursor: () => number): Action {
  return { label: 'Try again from here', run: () => store.dispatch({ type: 'try-again', game, cursor: cursor() }) };
}
