import { t } from '@lingui/core/macro';
import type { MoveReview } from '../../game/review/reviewer';
import { formatShare } from '../../words/format';
import { el, setAttribute, setText } from '../dom';

/** The top of the graph in a game whose chance never rises above it. */
const LOW_TOP = 0.25;
/** A tap this near a marked move, in px, means that move. */
const SNAP = 10;
/** Smaller luck is drawn as part of the plain line. */
const LEAST_LUCK = 0.03;

/** After this share of a game, the word Lost has no room in its own stretch of the graph. */
const LATE = 0.7;

function svgElement(tag: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** The chance of winning across a game. A finger scrubs it; keys and screen readers use the slider that lies over it. */
export class Graph {
  private readonly paths = {
    area: svgElement('path', { class: 'under' }),
    line: svgElement('path', { class: 'chance' }),
    luck: svgElement('path', { class: 'luck' }),
    cost: svgElement('path', { class: 'cost' }),
  };
  private readonly dots = el('div');
  private readonly top = el('small', { class: 'top', 'aria-hidden': 'true' });
  private readonly lost = el('div', { class: 'lost', hidden: true, 'aria-hidden': 'true' }, el('small', {}, t`Lost`));
  private readonly needle = el('div', { class: 'needle' });
  private readonly bar = el('progress', { 'aria-label': t`Review progress`, value: 0 });
  private readonly slider: HTMLInputElement;
  readonly element: HTMLElement;
  private marked: number[] = [];

  constructor(
    private readonly count: number,
    onScrub: (cursor: number) => void,
  ) {
    this.slider = el('input', { type: 'range', max: count, 'aria-label': t`Move` });
    const view = { viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
    const picture = svgElement('svg', view, ...Object.values(this.paths));
    const plot = el('div', { class: 'plot' }, this.lost, this.top, picture, this.needle, this.dots);
    this.element = el('div', { class: 'graph' }, plot, this.bar, this.slider);

    const scrub = ({ type, clientX }: PointerEvent): void => {
      const { left, width } = plot.getBoundingClientRect();
      const at = (count * (clientX - left)) / width;
      const [nearest] = [...this.marked].sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
      const snaps = type === 'pointerdown' && nearest !== undefined && (Math.abs(nearest - at) * width) / count < SNAP;
      onScrub(snaps ? nearest : Math.round(at));
    };
    let downAt: number | undefined;
    this.element.addEventListener('pointerdown', (event) => {
      this.element.setPointerCapture(event.pointerId);
      downAt = event.clientX;
      scrub(event);
    });
    this.element.addEventListener('pointermove', (event) => {
      // A tap that wobbles must not slide off the move that it snapped to.
      if (downAt !== undefined && Math.abs(event.clientX - downAt) < SNAP / 2) return;
      downAt = undefined;
      if (this.element.hasPointerCapture(event.pointerId)) scrub(event);
    });
    this.slider.addEventListener('input', () => onScrub(this.slider.valueAsNumber));
  }

  /** Each step is drawn in two halves: what the move cost, and then what the cards did. */
  draw(moves: readonly MoveReview[]): void {
    const isLow = moves.every(
      ({ chance, chanceAfter, scale }) => scale < 1 && Math.max(chance, chanceAfter) <= LOW_TOP,
    );
    const top = isLow && moves.length > 0 ? LOW_TOP : 1;
    const point = (turn: number, chance: number): string => `${turn / this.count} ${1 - chance / top}`;
    const steps = moves.map((move, index) => {
      const [from, to] = [point(index, move.chance), point(index + 1, move.chanceAfter)];
      const isSplit = move.showsCard && move.cost > 0;
      return { move, from, middle: isSplit ? point(index + 0.5, move.chance - move.cost) : undefined, to };
    });
    const line = steps.map(({ from, middle, to }) => `${from} ${middle ?? ''} ${to}`).join(' ');
    const costs = steps.filter(({ move }) => move.grade !== 'good');
    const lucks = steps.filter(({ move }) => Math.abs(move.luck) >= LEAST_LUCK * top);
    setAttribute(this.paths.line, 'd', line && `M${line}`);
    setAttribute(this.paths.area, 'd', line && `M0 1 ${line} V1Z`);
    setAttribute(this.paths.cost, 'd', costs.map(({ from, middle, to }) => `M${from} ${middle ?? to}`).join(''));
    setAttribute(this.paths.luck, 'd', lucks.map(({ from, middle, to }) => `M${middle ?? from} ${to}`).join(''));
    setText(this.top, top < 1 ? formatShare(top) : '');

    const marked = [...moves.entries()].filter(([, move]) => move.grade !== 'good' || move.isOnlyGood);
    this.marked = marked.map(([index]) => index);
    const dots = marked.map(([index, move]) => {
      const dot = dotOf(move);
      dot.style.cssText = `left:${this.share(index)};bottom:${(100 * move.chance) / top}%`;
      return dot;
    });
    this.dots.replaceChildren(...dots);
  }

  /** Without a share, the work is over. */
  showProgress(share?: number): void {
    this.bar.hidden = share === undefined;
    this.bar.value = share ?? 1;
  }

  markLostFrom(turn: number): void {
    this.lost.hidden = turn > this.count;
    this.lost.classList.toggle('late', turn > LATE * this.count);
    // The move that lost it lies between two positions.
    this.lost.style.left = this.share(Math.max(turn - 0.5, 0));
  }

  point(cursor: number, words: string): void {
    this.slider.valueAsNumber = cursor;
    setAttribute(this.slider, 'aria-valuetext', words);
    this.needle.style.left = this.share(cursor);
  }

  private share(turn: number): string {
    return `${(100 * turn) / Math.max(this.count, 1)}%`;
  }
}

/** Grades differ in shape as well as in colour. */
export function dotOf({ grade }: Pick<MoveReview, 'grade'>): HTMLElement {
  return el('i', { class: `dot ${grade}` });
}
