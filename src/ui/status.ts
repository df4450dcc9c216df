import { formatTime } from '../game/records/clock';
import { shownGame } from '../game/state';
import type { Store } from '../game/store';
import { variantOf } from '../variants';
import { el, setText } from './dom';

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export function createStatus(store: Store, indicator: HTMLElement): HTMLElement {
  const [variant, seed] = [el('b'), el('span', { class: 'seed' })];
  const [moves, time] = [el('b', { 'data-moves': true }), el('b', { 'data-time': true, role: 'timer' })];
  let nextTick = 0;

  const tick = (): void => {
    const game = shownGame(store.state);
    const elapsed = game.id === store.state.game.id ? store.clock.read() : game.elapsedMs;
    setText(time, formatTime(elapsed));
    clearTimeout(nextTick);
    if (store.clock.isRunning) nextTick = window.setTimeout(tick, 1000 - (elapsed % 1000));
  };
  const update = (): void => {
    const game = shownGame(store.state);
    const { name, shortName = name } = variantOf(game.variant);
    setText(variant, shortName);
    const { mode } = store.state;
    setText(seed, mode.kind === 'practising' ? mode.label : `#${game.seed}`);
    setText(moves, String(game.cursor));
    tick();
  };
  update();
  store.subscribe(update);

  const figure = (label: string, value: HTMLElement): HTMLElement => el('p', {}, el('span', {}, label), ' ', value);
  return el(
    'div',
    { class: 'status' },
    el('p', { class: 'deal' }, variant, ' ', seed),
    el('div', { class: 'figures' }, figure('Moves', moves), figure('Time', time), indicator),
  );
}
