import { DRAW, placeOf } from '../../engine/move';
import type { AnyPile } from '../../engine/pile';
import { pileById, pileHolding } from '../../engine/pile';
import { liftOf } from '../../engine/position';
import { liftFault } from '../../engine/rules';
import type { Intent } from '../../game/state';
import type { Store } from '../../game/store';
import type { Scene } from '../../layout/scene';
import { el, setAttribute } from '../dom';
import type { Messages } from '../messages';
import { Cursor } from './cursor';
import { Handles } from './handles';
import { Mirror, type Stop } from './mirror';

const INSTRUCTIONS = 'Press Enter for a cursor. Arrow keys steer it; Enter picks a card up and puts it down.';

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
    const attributes = { role: 'group', tabindex: 0, 'aria-label': 'Table', 'aria-describedby': 'board-help' };
    for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
    element.append(
      el('p', { id: 'board-help', hidden: true }, INSTRUCTIONS),
      this.mirror.element,
      this.handles.element,
    );

    this.mirror.element.addEventListener('click', ({ target }) => {
      const stop = this.mirror.stopAt(target);
      if (stop && this.scene?.playable) this.activate(stop, this.scene);
    });
    element.addEventListener('keydown', (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && this.scene && this.onKey(event, this.scene)) event.preventDefault();
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.mirror.show(scene);
    this.handles.show(scene);
  }

  private activate(stop: Stop, scene: Scene): void {
    if (scene.spread !== undefined) this.store.dispatch({ type: 'spread' });
    const intent = intentFor(stop, scene);
    if (intent) this.store.dispatch(intent);
  }

  private onKey({ key, target }: KeyboardEvent, scene: Scene): boolean {
    const { store } = this;
    if (key === 'Escape') {
      if (store.state.spotlight) store.dispatch({ type: 'spotlight' });
      else if (scene.spread !== undefined) store.dispatch({ type: 'spread' });
      else this.element.focus();
      return true;
    }
    if (this.handles.element.contains(target as Node)) return false;
    if (store.state.spotlight?.kind === 'finder') store.dispatch({ type: 'spotlight' });

    const { letterKeys, cardFinder } = scene.settings;
    const card = this.mirror.stopAt(target)?.card;
    if (letterKeys && cardFinder && card && key.toLowerCase() === 'f') {
      store.dispatch({ type: 'spotlight', spotlight: { kind: 'finder', card } });
      return true;
    }
    const column = letterKeys && /^\d$/.test(key) ? pileById(scene.position.piles, key)?.id : undefined;
    const leavesColumn = column !== undefined || key === 'ArrowLeft' || key === 'ArrowRight';
    if (leavesColumn && scene.spread !== undefined) store.dispatch({ type: 'spread' });
    this.cursor.goToPile(column);
    return column !== undefined || this.cursor.steer(key, scene);
  }
}

function intentFor({ pile: id, card }: Stop, { pickedUp, position }: Scene): Intent | undefined {
  const pile = pileById(position.piles, id) as AnyPile;
  const from = pickedUp && pileHolding(position.piles, pickedUp)?.id;
  if (pickedUp && from)
    return from === id ? { type: 'spotlight' } : { type: 'move', move: { card: pickedUp, from, to: placeOf(pile) } };
  if (pile.kind === 'stock') return { type: 'move', move: DRAW };
  const lift = card && liftOf(position, card);
  if (!lift) return undefined;
  // A tap on a card that cannot lift is refused with the reason.
  return liftFault(position, lift)
    ? { type: 'tap', card }
    : { type: 'spotlight', spotlight: { kind: 'picked-up', card } };
}
