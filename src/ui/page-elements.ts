import type { Scene } from '../layout/scene';
import { createAutoFinish } from './auto-finish';
import { Captions } from './captions';
import { createIndicator } from './coach/indicator';
import type { Command } from './command';
import { Dock } from './dock';
import { el } from './dom';
import { DomLayer } from './dom-layer/dom-layer';
import type { Needs } from './parts';
import { Screen } from './screen';
import { Status } from './status';
import { createToolbar } from './toolbar';
import { Trays } from './trays';

export interface PageElements {
  readonly screen: Screen;
  show(scene: Scene): void;
}

/** Builds everything around and above the canvas. */
export function buildElements(
  board: HTMLElement,
  { store, coach, messages, panel }: Needs<'store' | 'coach' | 'messages' | 'panel'>,
  commands: readonly Command[],
): PageElements {
  const [trays, captions, domLayer] = [new Trays(), new Captions(), new DomLayer(board, store, messages)];
  const dock = new Dock(messages, createAutoFinish(store), panel.element);
  const pause = commands.find(({ home }) => home === 'clock');
  const status = new Status(store, createIndicator(store, coach, messages), () => pause?.run());
  const area = el('div', { class: 'area' });
  const rail = el('div', { class: 'rail' }, status.element, createToolbar(store, commands));
  board.before(trays.element);
  board.after(area, captions.element, dock.element, messages.speech, rail);
  return {
    screen: new Screen(area, dock.element),
    show(scene) {
      for (const part of [domLayer, trays, captions, dock, status]) part.show(scene);
    },
  };
}
