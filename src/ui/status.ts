import { t } from '@lingui/core/macro';
import type { DealKind } from '../engine/advice';
import { rankLabel } from '../engine/names';
import { pilesOfKind } from '../engine/pile';
import type { Position } from '../engine/position';
import { formatTime } from '../game/records/clock';
import { type State, shownGame } from '../game/state';
import type { Store } from '../game/store';
import { clamp } from '../layout/box';
import type { Frame } from '../layout/frame';
import type { Scene } from '../layout/scene';
import { shortVariantName } from '../words/names';
import { el, setAttribute, setPixels, setText } from './dom';

// In ems, as status.css has them or a little more.
const CHARACTER = 0.5;
const GAP = 0.5;
const LINE = 1.15;
/** In characters: "888", "88:88" and a verdict. They are given their longest, so that play never changes the font's size. */
const LONGEST = { moves: 3, time: 5, verdict: 10 };
/** A status that is lower than this lies in one strip along the top. */
const STRIP_HEIGHT = 44;

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export class Status {
  private readonly name = el('p', { class: 'game' });
  private readonly seed = el('p', { class: 'seed' });
  private readonly movesLabel = el('span');
  private readonly moves = el('b', { 'data-moves': true });
  private readonly timeLabel = el('span');
  private readonly time = el('b', { 'data-time': true, role: 'timer' });
  private readonly clock = el('button', { type: 'button', class: 'clock' }, this.timeLabel, ' ', this.time);
  private readonly grade = el('p', { class: 'tag grade' });
  private readonly base = el('p', { class: 'tag' });
  readonly element: HTMLElement;
  private nextTick = 0;

  constructor(
    private readonly store: Store,
    private readonly indicator: HTMLElement,
    pause: () => void,
  ) {
    this.element = el(
      'div',
      { class: 'status' },
      this.name,
      this.seed,
      this.base,
      this.grade,
      indicator,
      el('div', { class: 'figures' }, el('p', {}, this.movesLabel, ' ', this.moves), this.clock),
    );
    this.clock.addEventListener('click', pause);
    store.subscribe(({ event }) => event.type === 'visibility' && this.tick());
  }

  show({ frame, settings }: Scene): void {
    const { state } = this.store;
    const { start, cursor, grade } = shownGame(state);
    setText(this.name, shortVariantName(start.variant));
    setText(this.seed, dealOf(state));
    setText(this.movesLabel, t({ message: 'Moves', context: 'in the status line: keep it short' }));
    setText(this.moves, String(cursor));
    setText(this.timeLabel, t`Time`);
    setAttribute(this.clock, 'title', t`Pause`);
    setTag(this.grade, grade && gradeName(grade));
    setTag(this.base, baseOf(start));
    this.clock.hidden = !settings.showClock || state.mode.kind === 'practising';
    this.tick();
    this.element.classList.toggle('strip', (frame.status?.height ?? STRIP_HEIGHT) < STRIP_HEIGHT);
    setPixels(this.element, this.fit(frame));
  }

  private tick(): void {
    const { state, clock } = this.store;
    const game = shownGame(state);
    const elapsed = game.id === state.game.id ? clock.read() : game.elapsedMs;
    setText(this.time, formatTime(elapsed));
    clearTimeout(this.nextTick);
    if (clock.isRunning) this.nextTick = window.setTimeout(() => this.tick(), 1000 - (elapsed % 1000));
  }

  /** Sized by counting characters, since measuring would force a layout in every move. */
  private fit({ status: box, area }: Frame): Record<string, number> {
    if (!box) return {};
    const widths = [
      widthOf(this.name),
      widthOf(this.seed),
      ...[this.base, this.grade].map((tag) => (tag.hidden ? 0 : widthOf(tag) + GAP)),
      this.indicator.hidden ? 0 : LONGEST.verdict * CHARACTER,
      widthOf(this.movesLabel, LONGEST.moves) + (this.clock.hidden ? 0 : widthOf(this.timeLabel, LONGEST.time) + GAP),
    ].filter(Boolean);
    let size = clamp(area.width * 0.044, 15, 22);
    while (size > 1 && heightWhenWrapped(widths, box.width / size - GAP) * size > box.height) size -= 0.25;
    const { x: left, y: top, width, height } = box;
    return { left, top, width, height, 'font-size': size, '--half-strip': height / 2 };
  }
}

function dealOf(state: State): string {
  if (state.mode.kind === 'practising') return state.mode.label === 'Lesson' ? t`Lesson` : t`Puzzle`;
  const { seed, board } = shownGame(state);
  return board ? t`Own deal` : `#${seed}`;
}

function gradeName(grade: DealKind): string {
  return { winnable: t`Winnable deal`, easy: t`Easy`, medium: t`Medium`, hard: t`Hard` }[grade];
}

/** "Base 7", where the deal chooses the rank that the foundations start from. */
function baseOf({ variant, piles }: Position): string | undefined {
  const base = variant.dealsBase && pilesOfKind(piles, 'foundation')[0]?.base;
  const rank = base && rankLabel(base);
  return rank ? t`Base ${rank}` : undefined;
}

function setTag(tag: HTMLElement, text: string | undefined): void {
  tag.hidden = !text;
  setText(tag, text ?? '');
}

function widthOf({ textContent }: HTMLElement, more = 0): number {
  return ((textContent?.length ?? 0) + more) * CHARACTER;
}

/** The height of parts that are set one after another in lines of `room`. All in ems. */
function heightWhenWrapped(widths: readonly number[], room: number): number {
  let [height, left] = [0, 0];
  for (const width of widths) {
    if (width > room) return Number.POSITIVE_INFINITY;
    if (width > left) [height, left] = [height + LINE, room];
    left -= width + GAP;
  }
  return height;
}
