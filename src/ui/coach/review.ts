import { isWon } from '../../engine/position';
import { type Findings, NORMAL_BUDGET } from '../../game/coach/coach';
import { type Game, positionOf } from '../../game/game';
import { describeFindings, describeTurn } from '../../words/findings';
import { describeMethod } from '../../words/verdicts';
import { button, el, setAttribute, setAvailable } from '../dom';
import { type Coaching, lowCardsWarning, retryWarning, safeAutoMoveOffer, tryAgain } from './coaching';
import { UNAVAILABLE } from './panel';

/** A slider through a game. It works at once; the marks arrive when the solver has them. */
export function openReview(coaching: Coaching, reviewed: Game): void {
  const { store, coach, panel, messages } = coaching;
  const signal = panel.open();
  // The slider also covers the moves that wait for Redo.
  const game = { ...reviewed, cursor: reviewed.turns.length };
  const slider = el('input', { type: 'range', max: game.cursor, value: reviewed.cursor, 'aria-label': 'Move' });
  const retry = button(tryAgain(coaching));
  const safeAutoMove = safeAutoMoveOffer(coaching);
  const offer = safeAutoMove && button(safeAutoMove);
  const method = describeMethod(game);
  let findings: Findings | undefined;
  let note = `Checking… ${method}`;

  const show = (): void => {
    const cursor = slider.valueAsNumber;
    const mistake = cursor === findings?.lastWinnable ? findings.mistake : undefined;
    const caption = describeTurn(game, cursor, findings);
    store.dispatch({ type: 'mode', mode: { kind: 'reviewing', game: { ...game, cursor }, correction: mistake } });
    setAttribute(slider, 'aria-valuetext', caption);
    const found = findings && mistake && describeFindings(game, findings);
    const finding = found ? `${found.headline.join(' ')} ${found.note ?? ''}`.trim() : note;
    const isOver = isWon(positionOf(game, cursor));
    setAvailable(retry, !isOver);
    if (offer) offer.hidden = !mistake;
    const warnings = [offer && mistake && lowCardsWarning(), !isOver && retryWarning(coaching)];
    panel.show({ headline: caption, note: [finding, ...warnings].filter(Boolean).join(' ') });
  };
  const stepper = (label: string, icon: 'back' | 'forward', step: number): HTMLElement => {
    const run = (): void => {
      slider.valueAsNumber += step;
      show();
    };
    return button({ label, icon, look: 'icon', repeats: true, run });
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
  panel.show({ headline: '', controls: [track, retry, offer] });
  show();

  const conclude = (words: string, found?: Findings): void => {
    if (signal.aborted) return;
    [note, findings] = [words, found];
    const share = (turns: number): string => `${(100 * turns) / (game.cursor + 1)}%`;
    if (found) slider.style.cssText = `--winnable:${share(found.lastWinnable + 1)};--lost:${share(found.firstLost)}`;
    show();
  };
  const onProgress = (share: number): void => conclude(`Checking, ${Math.round(share * 100)}%. ${method}`);
  coach.examine(game, NORMAL_BUDGET, { signal, onProgress }).then(
    (found) => conclude(method, found),
    () => conclude(`${UNAVAILABLE}, so there are no marks.`),
  );
}
