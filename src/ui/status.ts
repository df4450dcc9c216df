import { cardLabel } from '../engine/names';
import { pilesOfKind } from '../engine/pile';
import type { Position } from '../engine/position';
import { formatTime } from '../game/records/clock';
import { shownGame } from '../game/state';
import type { Store } from '../game/store';
import type { Box } from '../layout/box';
import type { Scene } from '../layout/scene';
import { el, setPixels, setText } from './dom';

/** The font's widest average character and its line, in ems. */
const CHARACTER = 0.47;
const LINE = 1.2;
/** In characters: "Moves 888 Time 88:88" and "Winnable", with their gaps. */
const FIGURES_LENGTH = 20;
const INDICATOR_LENGTH = 10;

/** The deal, the moves counter and the clock. The clock is DOM text, so that its ticks draw nothing on the canvas. */
export class Status {
  private readonly name = el('b');
  private readonly seed = el('span', { class: 'seed' });
  private readonly moves = el('b', { 'data-moves': true });
  private readonly time = el('b', { 'data-time': true, role: 'timer' });
  private readonly clock = el('p', {}, el('span', {}, 'Time'), ' ', this.time);
  private readonly grade = el('p', { class: 'grade' });
  private readonly base = el('p');
  readonly element: HTMLElement;
  private nextTick = 0;

  constructor(
    private readonly store: Store,
    private readonly indicator: HTMLElement,
  ) {
    this.element = el(
      'div',
      { class: 'status' },
      el('div', { class: 'deal' }, this.name, ' ', this.seed),
      el('div', { class: 'figures' }, el('p', {}, el('span', {}, 'Moves'), ' ', this.moves), this.clock),
      el('div', { class: 'tags' }, this.base, this.grade, indicator),
    );
  }

  show({ frame, settings }: Scene): void {
    const { start, seed, cursor, grade } = shownGame(this.store.state);
    setText(this.name, start.variant.shortName ?? start.variant.name);
    const { mode } = this.store.state;
    setText(this.seed, mode.kind === 'practising' ? mode.label : `#${seed}`);
    setText(this.moves, String(cursor));
    setTag(this.grade, grade && GRADE_NAMES[grade]);
    setTag(this.base, baseOf(start));
    this.clock.hidden = !settings.showClock;
    this.tick();
    this.fit(frame.status);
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
  private fit(box: Box | undefined): void {
    const isOneLine = box !== undefined && box.width > 6 * box.height;
    this.element.classList.toggle('one-line', isOneLine);
    if (!box) {
      setPixels(this.element, {});
      return;
    }
    const name = lengthOf(this.name);
    const seed = lengthOf(this.seed);
    const tags = lengthOf(this.base) + lengthOf(this.grade) + (this.indicator.hidden ? 0 : INDICATOR_LENGTH);
    const arrangements = isOneLine
      ? [[name + seed + FIGURES_LENGTH + tags]]
      : [
          [name + seed, FIGURES_LENGTH, tags],
          [name, seed, FIGURES_LENGTH, tags],
        ];
    const sizes = arrangements.map((lines) =>
      Math.min(box.width / (Math.max(...lines) * CHARACTER + 1), box.height / (lines.filter(Boolean).length * LINE)),
    );
    const { x: left, y: top, width, height } = box;
    setPixels(this.element, { left, top, width, height, 'font-size': Math.min(Math.max(...sizes), 24) });
  }
}

const GRADE_NAMES = { winnable: 'Winnable deal', easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** "Base 7", where the deal chooses the rank that the foundations start from. */
function baseOf({ variant, piles }: Position): string | undefined {
  const base = pilesOfKind(piles, 'foundation')[0]?.base;
  return variant.dealsBase && base ? `Base ${cardLabel(base).slice(0, -1)}` : undefined;
}

function setTag(tag: HTMLElement, text: string | undefined): void {
  tag.hidden = !text;
  setText(tag, text ?? '');
}

/** In characters, with the gap after it. */
function lengthOf({ textContent }: HTMLElement): number {
  return textContent ? textContent.length + 1.5 : 0;
}
