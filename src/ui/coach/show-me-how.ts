import { t } from '@lingui/core/macro';
import { finishingLine } from '../../engine/finish';
import type { Move } from '../../engine/move';
import { positionOf } from '../../game/game';
import { isPaused } from '../../game/state';
import { describeMove } from '../../words/moves';
import { button, el, setAvailable } from '../dom';
import type { Coaching } from './coaching';

const STEP_MS = { slow: 1800, normal: 900, fast: 250 };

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
    const move = next && !finishingLine(position) ? describeMove(position, next) : t`Auto-finish`;
    panel.show({ headline: t`A way to win. Take over at any time.`, note: t`Next: ${move}` });
  };

  const stepThen = (direction: 1 | -1, isPlaying: boolean): void => {
    // Nobody is watching a hidden page, or the table behind a dialog.
    const isUnseen = isPaused(store.state);
    if (!isUnseen) step(direction);
    setPlaying(isPlaying && !isUnseen);
  };

  const back = button({
    label: t`Step back`,
    icon: 'back',
    look: 'icon',
    repeats: true,
    run: () => stepThen(-1, false),
  });
  const forward = button({
    label: t`Step forward`,
    icon: 'forward',
    look: 'icon',
    repeats: true,
    run: () => stepThen(1, false),
  });
  const play = button({
    label: t({ message: 'Play', context: 'start the playback of a line' }),
    icon: 'play',
    look: 'icon',
    run: () => stepThen(1, true),
  });
  const pause = button({ label: t`Pause`, icon: 'pause', look: 'icon', run: () => setPlaying(false) });
  const speed = el(
    'select',
    { 'aria-label': t`Speed` },
    el('option', { value: STEP_MS.slow }, t`Slow`),
    el('option', { value: STEP_MS.normal, selected: true }, t`Normal`),
    el('option', { value: STEP_MS.fast }, t`Fast`),
  );
  speed.addEventListener('change', () => setPlaying(timer !== undefined));

  for (const type of ['pointerdown', 'focusin'])
    panel.board.addEventListener(type, () => setPlaying(false), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  messages.clear();
  panel.show({ headline: '', controls: [back, play, pause, forward, speed] });
  setPlaying(true);
}
