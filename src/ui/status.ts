import type { DealKind } from '../engine/advice';
import { rankLabel, shortNameOf } from '../engine/names';
import { pilesOfKind } from '../engine/pile';
import type { Position } from '../engine/position';
import { formatTime } from '../game/records/clock';
import { shownGame } from '../game/state';
import type { Store } from '../game/store';
import { clamp } from '../layout/box';
import type { Frame } from '../layout/frame';
import type { Scene } from '../layout/scene';
import { el, setPixels, setText } from './dom';

const GRADE_NAMES: Record<DealKind, string> = {
  winnable: 'Winnable deal',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};

// In ems, as status.css has them or a little more.
const CHARACTER = 0.52;
const GAP = 0.5;
const LINE = 1.15;
/** Of "Moves 888 Time 88:88" and "Winnable". They are given their longest, so that play never changes the font's size. */
const WIDTHS = { moves: 4.3, clock: 4.8, indicator: 4.5 };

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export class Status {
  private readonly name = el('p', { class: 'game' });
  private readonly seed = el('p', { class: 'seed' });
  private readonly moves = el('b', { 'data-moves': true });
  private readonly time = el('b', { 'data-time': true, role: 'timer' });
  private readonly clock = el('p', {}, el('span', {}, 'Time'), ' ', this.time);
  private readonly grade = el('p', { class: 'tag grade' });
  private readonly base = el('p', { class: 'tag' });
  readonly element: HTMLElement;
  private nextTick = 0;

  constructor(
    private readonly store: Store,
    private readonly indicator: HTMLElement,
  ) {
    this.element = el(
      'div',
      { class: 'status' },
      this.name,
      this.seed,
      el('div', { class: 'figures' }, el('p', {}, el('span', {}, 'Moves'), ' ', this.moves), this.clock),
      this.base,
      this.grade,
      indicator,
    );
    store.subscribe(({ event }) => event.type === 'visibility' && this.tick());
  }

  show({ frame, settings }: Scene): void {
    const { start, seed, cursor, grade } = shownGame(this.store.state);
    setText(this.name, shortNameOf(start.variant));
    const { mode } = this.store.state;
    setText(this.seed, mode.kind === 'practising' ? mode.label : `#${seed}`);
    setText(this.moves, String(cursor));
    setTag(this.grade, grade && GRADE_NAMES[grade]);
    setTag(this.base, baseOf(start));
    this.clock.hidden = !settings.showClock || mode.kind === 'practising';
    this.tick();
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
      WIDTHS.moves + (this.clock.hidden ? 0 : WIDTHS.clock),
      ...[this.base, this.grade].map((tag) => (tag.hidden ? 0 : widthOf(tag) + GAP)),
      this.indicator.hidden ? 0 : WIDTHS.indicator,
    ].filter(Boolean);
    let size = clamp(area.width * 0.047, 15, 24);
    while (size > 1 && heightWhenWrapped(widths, box.width / size - GAP) * size > box.height) size -= 0.25;
    return { left: box.x, top: box.y, width: box.width, height: box.height, 'font-size': size };
  }
}

/** "Base 7", where the deal chooses the rank that the foundations start from. */
function baseOf({ variant, piles }: Position): string | undefined {
  const base = pilesOfKind(piles, 'foundation')[0]?.base;
  return variant.dealsBase && base ? `Base ${rankLabel(base)}` : undefined;
}

function setTag(tag: HTMLElement, text: string | undefined): void {
  tag.hidden = !text;
  setText(tag, text ?? '');
}

function widthOf({ textContent }: HTMLElement): number {
  return (textContent?.length ?? 0) * CHARACTER;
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
