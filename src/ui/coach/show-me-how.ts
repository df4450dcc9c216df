import { finishingLine } from '../../engine/finish';
import type { Move } from '../../engine/move';
import { positionOf } from '../../game/game';
import { isPaused } from '../../game/state';
import { describeMove } from '../../words/moves';
import { button, el, setAvailable } from '../dom';
import type { Coaching } from './coaching';

const SPEEDS = { Slow: 1800, Normal: 900, Fast: 250 };

/** Plays a winning line on the real table. A touch on the table pauses it, and any move of the player's takes over. */
export function showMeHow({ store, panel, messages }: Coaching, line: readonly Move[]): void {
  const signal = panel.open();
  store.dispatch({ type: 'mode', mode: { kind: 'watching' } });
  let played = 0;
  let timer: number | undefined;

  const step = (direction: 1 | -1): void => {
    const move = line[played];
    if (direction < 0) store.dispatch({ type: 'follow' });
    else if (!move || finishingLine(positionOf(store.state.game))) store.dispatch({ type: 'finish' });
    else store.dispatch({ type: 'follow', move });
    played += direction;
  };

  const setPlaying = (isPlaying: boolean): void => {
    clearTimeout(timer);
    if (signal.aborted) return;
    timer = isPlaying ? window.setTimeout(() => stepThen(1, true), Number(speed.value)) : undefined;
    const [shown, hidden] = isPlaying ? [pause, play] : [play, pause];
    const hadFocus = document.activeElement === hidden;
    shown.hidden = false;
    hidden.hidden = true;
    if (hadFocus) shown.focus();
    setAvailable(back, played > 0);

    const position = positionOf(store.state.game);
    const next = line[played];
    const note = next && !finishingLine(position) ? `Next: ${describeMove(position, next)}` : 'Next: Auto-finish';
    panel.show({ headline: 'A way to win. Take over at any time.', note });
  };

  const stepThen = (direction: 1 | -1, isPlaying: boolean): void => {
    // Nobody is watching a hidden page, or the table behind a dialog.
    const isUnseen = isPaused(store.state);
    if (!isUnseen) step(direction);
    setPlaying(isPlaying && !isUnseen);
  };

  const back = button({
    label: 'Step back',
    icon: 'back',
    look: 'icon',
    repeats: true,
    run: () => stepThen(-1, false),
  });
  const forward = button({
    label: 'Step forward',
    icon: 'forward',
    look: 'icon',
    repeats: true,
    run: () => stepThen(1, false),
  });
  const play = button({ label: 'Play', icon: 'play', look: 'icon', run: () => stepThen(1, true) });
  const pause = button({ label: 'Pause', icon: 'pause', look: 'icon', run: () => setPlaying(false) });
  const options = Object.entries(SPEEDS).map(([name, ms]) =>
    el('option', { value: ms, selected: name === 'Normal' }, name),
  );
  const speed = el('select', { 'aria-label': 'Speed' }, ...options);
  speed.addEventListener('change', () => setPlaying(timer !== undefined));

  for (const type of ['pointerdown', 'focusin'])
    panel.board.addEventListener(type, () => setPlaying(false), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  messages.clear();
  panel.show({ headline: '', controls: [back, play, pause, forward, speed] });
  setPlaying(true);
}
