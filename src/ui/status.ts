import { rulesOf } from '../engine/variants';
import { formatTime } from '../game/records/clock';
import type { Replay } from '../game/state';
import type { App } from './app';
import { createIndicator } from './coach/indicator';
import { el, setText } from './dom';

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export function createStatus(app: App): HTMLElement {
  const { store } = app;
  const [variant, seed] = [el('b'), el('span', { class: 'seed' })];
  const [moves, time] = [el('b', { 'data-moves': true }), el('b', { 'data-time': true, role: 'timer' })];
  let nextTick = 0;

  /** Another game than the player's own, while it is under review. */
  const visitor = (): Replay | undefined => {
    const { game, replay } = store.state;
    return replay?.game.id === game.id ? undefined : replay;
  };
  const tick = (): void => {
    const elapsed = visitor()?.game.elapsedMs ?? store.clock.read();
    setText(time, formatTime(elapsed));
    clearTimeout(nextTick);
    if (store.clock.isRunning && !visitor()) nextTick = window.setTimeout(tick, 1000 - (elapsed % 1000));
  };
  const update = (): void => {
    const game = visitor()?.game ?? store.state.game;
    setText(variant, rulesOf(game.variant).name);
    setText(seed, `#${game.seed}`);
    setText(moves, String(visitor()?.cursor ?? game.cursor));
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
