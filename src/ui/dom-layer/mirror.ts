import type { Card } from '../../engine/card';
import { faceOf } from '../../engine/card';
import { cardName, counted, pileName } from '../../engine/names';
import type { AnyPile, PileId } from '../../engine/pile';
import { pileById } from '../../engine/pile';
import type { Box } from '../../layout/box';
import type { PileLayout, Scene } from '../../layout/scene';
import { el, place, setAttribute } from '../dom';

/** Something that the keyboard cursor or a screen reader can stop on: a face-up card, or an empty pile. */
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

  show(scene: Scene): void {
    const focused = this.stopAt(document.activeElement);
    for (const layout of scene.piles) this.showPile(layout, scene);
    // Another game has other piles.
    syncChildren(
      this.element,
      scene.piles.flatMap(({ id }) => this.piles.get(id) ?? []),
    );
    if (!focused || this.stopAt(document.activeElement)) return;
    // The focused card has moved or gone: follow it, or stay in its pile.
    const card = focused.card && this.buttons.get(focused.card);
    (card?.isConnected ? card : this.stopsOf(focused.pile).at(-1))?.focus();
  }

  stopAt(target: EventTarget | null): Stop | undefined {
    return target ? this.stops.get(target) : undefined;
  }

  /** Deepest first. */
  stopsOf(pile: PileId): HTMLElement[] {
    return [...(this.piles.get(pile)?.children ?? [])] as HTMLElement[];
  }

  private showPile({ id: pile, kind, box, slot, spots }: PileLayout, { position, pickedUp, spread }: Scene): void {
    const name = pileName(pileById(position.piles, pile) as AnyPile);
    const group = this.piles.get(pile) ?? this.addPile(pile);
    const isColumn = kind === 'column';
    const shown = isColumn ? spots.filter(({ card }) => card) : spots.slice(-1);
    const counts = isColumn
      ? `${spots.length - shown.length} face down, ${shown.length} face up`
      : counted(spots.length, 'card');
    place(group, box);
    setAttribute(group, 'aria-label', `${name}: ${spots.length > 0 ? counts : 'empty'}`);
    setAttribute(group, 'inert', spread !== undefined && spread !== pile);

    const stop = (card: Card | undefined, at: Box, label: string): HTMLElement => {
      const button = this.buttonFor(card ?? pile, card);
      this.stops.set(button, { pile, card });
      place(button, { ...at, x: at.x - box.x, y: at.y - box.y });
      setAttribute(button, 'aria-label', label);
      setAttribute(button, 'aria-pressed', card !== undefined && card === pickedUp && 'true');
      return button;
    };
    const buttons = shown.flatMap(({ card, box: at }, index) => {
      const covering = shown.length - 1 - index;
      const depth = covering > 0 ? `, under ${counted(covering, 'card')}` : '';
      return card ? stop(card, at, `${cardName(card)}, ${name}${depth}`) : [];
    });
    syncChildren(group, buttons.length > 0 ? buttons : [stop(undefined, slot, `Empty ${name}`)]);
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
