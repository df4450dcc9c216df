import { t } from '@lingui/core/macro';
import type { Card } from '../../engine/card';
import { DRAW } from '../../engine/move';
import { type PileId, pileById, pileHolding, RESERVE, STOCK } from '../../engine/pile';
import { type Choice, intentOfEnter, PUT_BACK } from '../../game/play/pick-up';
import type { Store } from '../../game/store';
import { keyOf } from '../../input/keys';
import type { Scene } from '../../layout/scene';
import { inEveryLanguage } from '../../words/catalogue';
import { isDialogOpen } from '../dialogs/dialog';
import { el, setAttribute } from '../dom';
import type { Messages } from '../messages';
import { Cursor } from './cursor';
import { Handles } from './handles';
import { Mirror } from './mirror';

/** The table for keyboards and screen readers. Both press the same buttons, which lie unseen over the cards. */
export class DomLayer {
  private readonly mirror = new Mirror();
  private readonly cursor = new Cursor(this.mirror);
  private readonly handles: Handles;
  private scene: Scene | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly store: Store,
    messages: Messages,
  ) {
    this.handles = new Handles(store, messages);
    const attributes = { role: 'group', tabindex: 0, 'aria-describedby': 'board-help' };
    for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
    const help = el('p', { id: 'board-help', hidden: true });
    element.append(help, this.mirror.element, this.handles.element);
    inEveryLanguage(() => {
      setAttribute(element, 'aria-label', t`Table`);
      help.textContent = t`Press Enter for a cursor. Arrow keys steer it; Enter picks a card up and puts it down, or draws.`;
      this.mirror.forgetLabels();
    });

    this.mirror.element.addEventListener('click', ({ target }) => {
      const stop = this.mirror.stopAt(target);
      if (stop && this.scene?.playable) this.activate(stop, this.scene);
    });
    document.addEventListener('keydown', (event) => {
      if (this.scene && this.isForTable(event) && this.onKey(event, this.scene)) event.preventDefault();
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.mirror.show(scene);
    this.handles.show(scene);
  }

  private activate(choice: Choice, scene: Scene): void {
    const intent = intentOfEnter(scene, choice);
    if (!intent) return;
    this.store.dispatch(intent);
    const card = intent.type === 'move' && intent.move.card;
    if (card) this.follow(card, scene);
  }

  /** The cursor stays with a card that has moved, or with its pile if another has covered it since. */
  private follow(card: Card, before: Scene): void {
    const [from, to] = [before, this.scene ?? before].map(({ position }) => pileHolding(position.piles, card)?.id);
    if (from === to || !this.scene) return;
    this.cursor.goToPile(to, this.scene);
    this.mirror.buttonOf(card)?.focus();
  }

  /** The table takes keys wherever the focus is, unless what has the focus has its own use for them. */
  private isForTable({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey || defaultPrevented || isDialogOpen()) return false;
    const focused = target as Element;
    if (key === 'Escape') return focused === document.body || this.element.contains(focused);
    if (key === 'Enter' || key === ' ') return !focused.matches('button, a, summary, input, select, textarea');
    return !focused.matches('input, select, textarea');
  }

  /** Says whether the key had a meaning. */
  private onKey(event: KeyboardEvent, scene: Scene): boolean {
    const { store } = this;
    const key = keyOf(event);
    if (key === 'Escape') {
      if (store.state.spotlight) store.dispatch(PUT_BACK);
      else if (scene.spread !== undefined) store.dispatch({ type: 'spread' });
      else this.element.focus();
      return true;
    }
    if (store.state.spotlight?.kind === 'finder') store.dispatch(PUT_BACK);
    if (scene.settings.letterKeys && this.onLetter(key, event, scene)) return true;
    return this.cursor.steer(key, scene);
  }

  private onLetter(key: string, { target, repeat }: KeyboardEvent, scene: Scene): boolean {
    const card = this.mirror.stopAt(target)?.card;
    if (key === 'f' && card && scene.settings.cardFinder) {
      this.store.dispatch({ type: 'spotlight', spotlight: { kind: 'finder', card } });
      return true;
    }
    const pile = pileOfKey(key, scene);
    if (!pile) return false;
    if (pile !== STOCK) this.cursor.goToPile(pile, scene);
    // Held down, the key would deal the whole stock.
    else if (!repeat) this.store.dispatch({ type: 'move', move: DRAW });
    return true;
  }
}

/** A pile's key is its name in the notation, but 0 stands for column 10, and E for the reserve, since R is Redo. */
function pileOfKey(key: string, { position }: Scene): PileId | undefined {
  if (key === 'r') return undefined;
  const exceptions: Record<string, PileId> = { 0: '10', e: RESERVE };
  return pileById(position.piles, exceptions[key] ?? key.toUpperCase())?.id;
}
