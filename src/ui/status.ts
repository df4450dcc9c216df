import { rulesOf } from '../engine/variants';
import { formatTime } from '../game/clock';
import type { App } from './app';
import { createIndicator } from './coach/indicator';
import { el, setText } from './dom';

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export function createStatus(app: App): HTMLElement {
  const { store } = app;
  const [variant, seed] = [el('b'), el('span', { class: 'seed' })];
  const [moves, time] = [el('b', { 'data-moves': true }), el('b', { 'data-time': true, role: 'timer' })];
  let nextTick = 0;

  const tick = (): void => {
    const elapsed = store.clock.read();
    setText(time, formatTime(elapsed));
    clearTimeout(nextTick);
    if (store.clock.isRunning) nextTick = window.setTimeout(tick, 1000 - (elapsed % 1000));
  };
  const update = (): void => {
    const { game } = store.state;
    setText(variant, rulesOf(game.variant).name);
    setText(seed, `#${game.seed}`);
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
    el('div', { class: 'figures' }, figure('Moves', moves), figure('Time', time), createIndicator(app)),
  );
}
