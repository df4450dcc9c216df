import { t } from '@lingui/core/macro';
import type { MoveReview } from '../../game/review/reviewer';
import { formatChance, formatPoints } from '../../words/review';
import { type Coaching, tryAgainButton } from '../coach/coaching';
import { button, el, nodes, setAvailable } from '../dom';

export interface BarActions {
  step(by: 1 | -1): void;
  nextMistake(): void;
  actOut(): void;
  backToGame(): void;
  openReport(): void;
}

export interface BarState {
  /** The table has left the game's own line. */
  readonly isAside: boolean;
  readonly hasMistakes: boolean;
  readonly hasTwoLines: boolean;
}

type Figures = Pick<MoveReview, 'chance'> & Partial<Pick<MoveReview, 'cost' | 'luck' | 'showsCard'>>;

/** The review's controls. They keep their places from move to move, so that a thumb can stay where it is. */
export class ReviewBar {
  readonly element: HTMLElement;
  private readonly ledger = el('p', { class: 'ledger' });
  private readonly next: HTMLElement;
  private readonly play: HTMLElement;
  private readonly back: HTMLElement;
  private readonly retry: ReturnType<typeof tryAgainButton>;

  constructor(coaching: Coaching, graph: HTMLElement, actions: BarActions) {
    const stepper = (label: string, icon: 'back' | 'forward', by: 1 | -1): HTMLElement =>
      button({ label, icon, look: 'icon', repeats: true, run: () => actions.step(by) });
    this.next = button({ label: t`Next mistake`, look: 'primary', repeats: true, run: actions.nextMistake });
    this.play = button({ label: t`Play both lines`, icon: 'play', look: 'icon', run: actions.actOut });
    this.back = button({ label: t`Back to the review`, run: actions.backToGame });
    this.retry = tryAgainButton(coaching);
    const report = button({ label: t`All moves`, icon: 'list', look: 'icon', run: actions.openReport });
    this.element = el(
      'div',
      { class: 'review' },
      this.ledger,
      el(
        'div',
        { class: 'scrubber' },
        stepper(t`Step back`, 'back', -1),
        graph,
        stepper(t`Step forward`, 'forward', 1),
      ),
      el('div', { class: 'actions' }, this.next, this.play, this.retry.element, this.back, report),
    );
  }

  update({ isAside, hasMistakes, hasTwoLines }: BarState): void {
    const [shown, hidden] = isAside ? [this.back, this.retry.element] : [this.retry.element, this.back];
    const hadFocus = document.activeElement === hidden;
    [shown.hidden, hidden.hidden] = [false, true];
    if (hadFocus) shown.focus();
    setAvailable(this.next, hasMistakes);
    setAvailable(this.play, hasTwoLines);
    this.retry.update();
  }

  /** The figures of one step, in the colours that the graph gives them. */
  showFigures(figures?: Figures, number?: number): void {
    const entry = (name: string, value: string, kind: string): HTMLElement =>
      el('span', { class: kind }, name, ' ', el('b', {}, value), ' ');
    const entries = figures && [
      number !== undefined && el('span', {}, t`Move ${number}`, ' '),
      entry(t`Chance`, formatChance(figures.chance), 'chance'),
      figures.cost !== undefined && entry(t`You`, formatPoints(-figures.cost), figures.cost > 0 ? 'cost' : ''),
      figures.showsCard && entry(t`Cards`, formatPoints(figures.luck ?? 0), 'luck'),
    ];
    this.ledger.replaceChildren(...nodes(entries ?? []));
  }
}
