import type { Card } from '../engine/card';
import { DRAW, FOUNDATION } from '../engine/move';
import { isLegal } from '../engine/rules';
import { canLift, intentOfSelectingTap, moveTo, PUT_BACK } from '../game/play/pick-up';
import type { Intent, Spotlight } from '../game/state';
import type { TapTarget } from '../input/press';
import type { Point } from '../layout/box';
import { carriedOffsets } from '../layout/columns';
import { placeAt, type Scene } from '../layout/scene';
import { type Aim, aimAt, dropPlace } from './aim';
import type { CardSprite } from './card-sprite';
import type { Cards } from './cards';

export interface HandContext {
  readonly cards: Cards;
  scene(): Scene;
  dispatch(intent: Intent): void;
  redraw(): void;
  showDroppedTap(card?: Card): void;
}

interface Grip {
  readonly card: Card;
  /** From the pointer to the card's corner. */
  readonly offset: Point;
  /** Each carried sprite, with how far it hangs below the first. */
  readonly group: readonly { sprite: CardSprite; drop: number }[];
}

/** Turns gestures into intents, and keeps a dragged group under the pointer. */
export class PlayersHand {
  private grip: Grip | undefined;
  private hasSpotlight = false;

  constructor(private readonly table: HandContext) {}

  aimAt(point: Point, isMouse: boolean): Aim | undefined {
    return aimAt(this.table.scene(), point, isMouse ? 'mouse' : 'finger');
  }

  /** A hold moves no card, but where a tap draws or only chooses, a slow one is as good as a quick one. */
  takesSlowTap(aim: Aim | undefined): boolean {
    return !aim?.card || this.isSelecting();
  }

  tap(aim: Aim | undefined, point: Point): void {
    const intent = this.isSelecting() ? this.selectingTap(aim, point) : this.sendingTap(aim);
    if (!aim && !intent) this.fold();
    if (intent) this.table.dispatch(intent);
  }

  /** Of all that is on the table, only a stock that comes round again takes fast repeated taps. */
  targetOf(aim: Aim | undefined, point: Point): TapTarget {
    const scene = this.table.scene();
    if (aim && !aim.card) return { id: aim.pile, pile: aim.pile, repeats: !!scene.position.variant.stock?.isEndless };
    const pile = placeAt(scene, point) ?? aim?.pile;
    return { id: aim?.card ?? pile, pile, box: aim?.box, repeats: false };
  }

  dropTap({ card }: Aim): void {
    this.table.showDroppedTap(card);
  }

  sendUp(card: Card): void {
    this.table.dispatch({ type: 'move', move: moveTo(this.table.scene().position, card, FOUNDATION) });
  }

  hold(card: Card): void {
    const { settings, pickedUp } = this.table.scene();
    if (settings.cardFinder && !(pickedUp && this.isSelecting())) this.spotlight({ kind: 'finder', card });
  }

  /** The card starts to follow the pointer. Nothing else changes yet, since this may still be a tap that wobbles. */
  take(card: Card, corner: Point, pointer: Point): void {
    const { playable, position, frame } = this.table.scene();
    if (!playable || !canLift(position, card)) return;
    const sprites = this.table.cards.groupOf(card);
    const boxes = sprites.flatMap(({ spot }) => spot?.box ?? []);
    const drops = carriedOffsets(boxes, frame.card);
    const group = sprites.map((sprite, index) => ({ sprite, drop: drops[index] ?? 0 }));
    this.grip = { card, offset: { x: corner.x - pointer.x, y: corner.y - pointer.y }, group };
  }

  startDrag(card: Card): void {
    if (this.grip) {
      this.spotlight({ kind: 'dragged', card });
    } else {
      // A tap on a card that cannot lift is refused with the reason.
      this.table.dispatch({ type: 'tap', card });
    }
  }

  carry(pointer: Point): void {
    if (!this.grip) return;
    const { x, y } = cornerOf(this.grip, pointer);
    for (const { sprite, drop } of this.grip.group) sprite.carry({ x, y: y + drop }, performance.now());
    this.table.redraw();
  }

  /** With a pointer, a drop there; without, the gesture ends and moves nothing. */
  letGo(pointer?: Point): void {
    const { grip, hasSpotlight } = this;
    this.grip = undefined;
    this.hasSpotlight = false;
    for (const { sprite } of grip?.group ?? []) sprite.carry(undefined, performance.now());
    this.table.redraw();

    const scene = this.table.scene();
    const to = grip && pointer && dropPlace(scene, grip.card, pointer, cornerOf(grip, pointer));
    if (to) this.table.dispatch({ type: 'move', move: moveTo(scene.position, grip.card, to) });
    else if (hasSpotlight) this.table.dispatch(PUT_BACK);
  }

  private isSelecting(): boolean {
    const { settings, playable } = this.table.scene();
    return playable && settings.tapMode === 'select';
  }

  private sendingTap(aim: Aim | undefined): Intent | undefined {
    if (aim) return aim.card ? { type: 'tap', card: aim.card } : { type: 'move', move: DRAW };
    return this.table.scene().pickedUp && PUT_BACK;
  }

  /** The second tap is a drop: anywhere in a lane will do, and so will a near miss. */
  private selectingTap(aim: Aim | undefined, point: Point): Intent | undefined {
    const scene = this.table.scene();
    const { pickedUp, position, frame } = scene;
    if (!pickedUp || (aim && !aim.card)) return aim && intentOfSelectingTap(scene, aim);

    const corner = { x: point.x - frame.card.width / 2, y: point.y - frame.card.height / 2 };
    const to = dropPlace(scene, pickedUp, point, corner);
    const move = to && moveTo(position, pickedUp, to);
    if (aim && !(move && isLegal(position, move))) return intentOfSelectingTap(scene, aim);
    return move ? { type: 'move', move } : PUT_BACK;
  }

  private spotlight(spotlight: Spotlight): void {
    this.hasSpotlight = true;
    this.table.dispatch({ type: 'spotlight', spotlight });
  }

  private fold(): void {
    if (this.table.scene().spread !== undefined) this.table.dispatch({ type: 'spread' });
  }
}

function cornerOf({ offset }: Grip, pointer: Point): Point {
  return { x: pointer.x + offset.x, y: pointer.y + offset.y };
}
