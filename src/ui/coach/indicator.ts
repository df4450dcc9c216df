import { t } from '@lingui/core/macro';
import type { Verdict } from '../../engine/advice';
import type { Position } from '../../engine/position';
import { type Coach, NORMAL_BUDGET } from '../../game/coach/coach';
import { isFinished, positionOf } from '../../game/game';
import { showsOwnGame } from '../../game/state';
import type { Store } from '../../game/store';
import { inEveryLanguage } from '../../words/catalogue';
import { describeVerdict } from '../../words/verdicts';
import { el, setAttribute, setText } from '../dom';
import type { Messages } from '../messages';

type Answer = Verdict | 'checking' | 'unavailable';

function wordsFor(answer: Answer): [short: string, sentence: string] {
  if (answer === 'checking') return [t`Checking`, t`Checking whether this game can be won.`];
  if (answer === 'unavailable') return [t`No coach`, t`The coach is unavailable.`];
  return [{ winnable: t`Winnable`, lost: t`Lost`, unknown: t`Unsure` }[answer], describeVerdict(answer)];
}

/** The optional small answer to "Can I still win?", kept up to date after each turn. */
export function createIndicator(store: Store, coach: Coach, messages: Messages): HTMLElement {
  const element = el('p', { class: 'indicator' });
  let watched: Position | undefined;
  let search = new AbortController();
  let lastAnswer: Answer | undefined;

  const show = (answer: Answer): void => {
    const [short, sentence] = wordsFor(answer);
    setText(element, short);
    setAttribute(element, 'data-verdict', answer);
    setAttribute(element, 'title', sentence);
    if (answer === 'checking' || answer === lastAnswer) return;
    lastAnswer = answer;
    messages.sayNext(sentence);
  };

  const update = (): void => {
    const { game, settings } = store.state;
    const position =
      settings.winIndicator && showsOwnGame(store.state) && !isFinished(game) ? positionOf(game) : undefined;
    element.hidden = !position;
    if (position === watched) return;
    watched = position;
    search.abort();
    if (!position) return;
    search = new AbortController();
    const { signal } = search;
    show('checking');
    coach.judge(position, NORMAL_BUDGET, { signal }).then(
      ({ verdict }) => signal.aborted || show(verdict),
      () => signal.aborted || show('unavailable'),
    );
  };
  inEveryLanguage(() => {
    watched = undefined;
    update();
  });
  store.subscribe(update);
  // A longer search, asked for elsewhere, may decide what this one could not.
  coach.onProof = (position, verdict): void => {
    if (position === watched) show(verdict);
  };
  return element;
}
