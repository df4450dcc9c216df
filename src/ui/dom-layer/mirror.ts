import { type Card, faceOf } from '../../engine/card';
import { type AnyPile, type PileId, pileById } from '../../engine/pile';
import type { Box } from '../../layout/box';
import { isSameLayout, type PileLayout, type Scene, type Spot } from '../../layout/scene';
import { el, place, setAttribute } from '../dom';
import { describeCard, describePile, describePlace } from './labels';

/** Something that the keyboard cursor or a screen reader can stop on: a face-up card, the stock, or an empty pile. */
export interface Stop {
  readonly pile: PileId;
  readonly card?: Card;
}

/** The cards as DOM, placed by the same layout as the canvas. It never tells which card lies face down where. */
export class Mirror {
  readonly element = el('div', { class: 'mirror' });
  private readonly piles = new Map<PileId, HTMLElement>();
  private readonly buttons = new Map<Card | PileId, HTMLElement>();
  private readonly stops = new WeakMap<EventTarget, Stop>();
  private shown: Scene | undefined;

  show(scene: Scene): void {
    const focused = this.stopAt(document.activeElement);
    for (const layout of scene.piles) if (!this.isUpToDate(layout, scene)) this.showPile(layout, scene);
    this.shown = scene;
    // Another game has other piles.
    syncChildren(
      this.element,
      scene.piles.flatMap(({ id }) => this.piles.get(id) ?? []),
    );
    if (!focused || this.stopAt(document.activeElement)) return;
    // The focused card has moved or gone: follow it, or stay in its pile.
    ((focused.card && this.buttonOf(focused.card)) ?? this.stopsOf(focused.pile).at(-1))?.focus();
  }

  forgetLabels(): void {
    this.shown = undefined;
  }

  buttonOf(card: Card): HTMLElement | undefined {
    const button = this.buttons.get(card);
    return button?.isConnected ? button : undefined;
  }

  stopAt(target: EventTarget | null): Stop | undefined {
    return target ? this.stops.get(target) : undefined;
  }

  /** Deepest first. */
  stopsOf(pile: PileId): HTMLElement[] {
    return [...(this.piles.get(pile)?.children ?? [])] as HTMLElement[];
  }

  /** Most changes leave most columns alone. Only a column's labels say nothing of the rest of the table. */
  private isUpToDate(layout: PileLayout, scene: Scene): boolean {
    const { shown } = this;
    const last = shown?.piles.find(({ id }) => id === layout.id);
    if (layout.kind !== 'column' || !shown || !last || shown.pickedUp !== scene.pickedUp) return false;
    const isAsMobile = ({ card }: Spot): boolean => !card || shown.mobility.get(card) === scene.mobility.get(card);
    return isSameLayout(layout, last) && layout.spots.every(isAsMobile);
  }

  private showPile({ id, box, slot, spots }: PileLayout, scene: Scene): void {
    const pile = pileById(scene.position.piles, id) as AnyPile;
    const group = this.piles.get(id) ?? this.addPile(id);
    place(group, box);
    setAttribute(group, 'aria-label', describePile(pile, scene.position));

    const stop = (card: Card | undefined, at: Box, label: string): HTMLElement => {
      const button = this.buttonFor(card ?? id, card);
      this.stops.set(button, { pile: id, card });
      place(button, { ...at, x: at.x - box.x, y: at.y - box.y });
      setAttribute(button, 'aria-label', label);
      setAttribute(button, 'aria-pressed', card !== undefined && card === scene.pickedUp && 'true');
      return button;
    };
    const buttons = spots.flatMap(({ card, reachable, box: at }) =>
      card && reachable ? stop(card, at, describeCard(card, pile, scene.mobility.get(card))) : [],
    );
    if (buttons.length === 0)
      buttons.push(stop(undefined, pile.kind === 'stock' ? box : slot, describePlace(pile, scene.position)));
    syncChildren(group, buttons);
  }

  private addPile(pile: PileId): HTMLElement {
    const group = el('div', { role: 'group', 'data-pile': pile });
    this.piles.set(pile, this.element.appendChild(group));
    return group;
  }

  private buttonFor(key: Card | PileId, card: Card | undefined): HTMLElement {
    const button =
      this.buttons.get(key) ?? el('button', { type: 'button', tabindex: -1, 'data-card': card && faceOf(card) });
    this.buttons.set(key, button);
    return button;
  }
}

/** Leaves alone the children that are already in place, so that they keep the focus. */
function syncChildren(parent: HTMLElement, wanted: readonly HTMLElement[]): void {
  let kept = 0;
  while (kept < wanted.length && parent.children[kept] === wanted[kept]) kept++;
  while (parent.children.length > kept) parent.lastElementChild?.remove();
  parent.append(...wanted.slice(kept));
}
