import { t } from '@lingui/core/macro';
import { finishingLine } from '../engine/finish';
import { shownPosition, showsOwnGame } from '../game/state';
import type { Store } from '../game/store';
import { inEveryLanguage } from '../words/catalogue';
import { button } from './dom';

export function createAutoFinish(store: Store): HTMLElement {
  const run = (): void => store.dispatch({ type: 'finish' });
  const element = button({ label: t`Auto-finish`, icon: 'finish', run });
  element.className = 'auto-finish';
  inEveryLanguage(() => element.querySelector('span')?.replaceChildren(t`Auto-finish`));
  const update = (): void => {
    element.hidden = !showsOwnGame(store.state) || !finishingLine(shownPosition(store.state));
  };
  update();
  store.subscribe(update);
  return element;
}
