import type { Verdict } from '../../engine/advice';
import type { Position } from '../../engine/position';
import { type Coach, NORMAL_BUDGET } from '../../game/coach/coach';
import { isFinished, positionOf } from '../../game/game';
import { showsOwnGame } from '../../game/state';
import type { Store } from '../../game/store';
import { VERDICT_WORDS } from '../../words/verdicts';
import { el, setAttribute, setText } from '../dom';
import type { Messages } from '../messages';
import { UNAVAILABLE } from './panel';

type Answer = Verdict | 'checking' | 'unavailable';

const WORDS: Record<Answer, { short: string; full: string }> = {
  winnable: { short: 'Winnable', full: VERDICT_WORDS.winnable },
  lost: { short: 'Lost', full: VERDICT_WORDS.lost },
  unknown: { short: 'Unsure', full: VERDICT_WORDS.unknown },
  checking: { short: 'Checking', full: 'Checking whether this game can be won' },
  unavailable: { short: 'No coach', full: UNAVAILABLE },
};

/** The optional small answer to "Can I still win?", kept up to date after each turn. */
export function createIndicator(store: Store, coach: Coach, messages: Messages): HTMLElement {
  const element = el('p', { class: 'indicator' });
  let watched: Position | undefined;
  let search = new AbortController();
  let lastAnswer: Answer | undefined;

  const show = (answer: Answer): void => {
    setText(element, WORDS[answer].short);
    setAttribute(element, 'data-verdict', answer);
    setAttribute(element, 'title', WORDS[answer].full);
    if (answer === 'checking' || answer === lastAnswer) return;
    lastAnswer = answer;
    messages.sayNext(`${WORDS[answer].full}.`);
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
  update();
  store.subscribe(update);
  // A longer search, asked for elsewhere, may decide what this one could not.
  coach.onProof = (position, verdict): void => {
    if (position === watched) show(verdict);
  };
  return element;
}
