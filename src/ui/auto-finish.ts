import { finishingLine } from '../engine/safety';
import { positionOf } from '../game/game';
import type { Store } from '../game/store';
import { button } from './dom';

export function createAutoFinish(store: Store): HTMLElement {
  const run = (): void => store.dispatch({ type: 'finish' });
  const element = button({ label: 'Auto-finish', icon: 'finish', run });
  element.className = 'auto-finish';
  const update = (): void => {
    const { game, replay } = store.state;
    element.hidden = replay !== undefined || !finishingLine(positionOf(game));
  };
  update();
  store.subscribe(update);
  return element;
}
