import { Container } from 'pixi.js';
import { type Art, loadArt, loadLargeArt, needsLargeArt } from '../art/courts';
import type { Card } from '../engine/card';
import { isWon } from '../engine/position';
import { type GameEvent, type Intent, movesCards } from '../game/state';
import type { Scene } from '../layout/scene';
import { afterFirstFrame } from '../util/first-frame';
import { SLICE_MS } from '../util/slices';
import { Backdrop } from './backdrop';
import { Cards, type Transition } from './cards';
import { WinSequence } from './celebration/win-sequence';
import { Gestures } from './gestures';
import { PlayersHand } from './hand';
import { MoveDemo } from './move-demo';
import { Pictures } from './pictures';
import { Surface } from './surface';

// Motion starts a frame in the past, so that the very next frame shows it.
const HEAD_START_MS = 16;

export interface TableContext {
  dispatch(intent: Intent): void;
  /** Called when the winning cards have landed and the celebration is over, or was skipped. */
  onCelebrated(): void;
  /** Called when a tap does nothing because it is the second half of a double tap. */
  onDroppedTap(): void;
}

/** The Pixi scene. It draws only while something moves. */
export class Table {
  private readonly stage = new Container();
  private readonly pictureLayer = new Container({ sortableChildren: true, eventMode: 'none' });
  private readonly backdrop = new Backdrop(this.pictureLayer);
  private readonly cards = new Cards(this.pictureLayer);
  private readonly gestures: Gestures;
  private readonly moveDemo = new MoveDemo();
  private readonly win: WinSequence;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  private shown: { scene: Scene; pictures: Pictures } | undefined;
  private isFrameRequested = false;
  private largeArt: Promise<void> | undefined;

  constructor(
    host: HTMLElement,
    private readonly surface: Surface,
    private readonly art: Art,
    context: TableContext,
  ) {
    this.stage.addChild(this.pictureLayer);
    const redraw = (): void => this.requestFrame();
    const scene = (): Scene => this.shown?.scene as Scene;
    const showDroppedTap = (card?: Card): void => {
      this.shake(card, performance.now());
      redraw();
      context.onDroppedTap();
    };
    const hand = new PlayersHand({ cards: this.cards, scene, dispatch: context.dispatch, redraw, showDroppedTap });
    this.gestures = new Gestures(this.stage, host, hand);
    surface.onBlank = redraw;
    this.pictureLayer.addChild(this.moveDemo.node);
    this.win = new WinSequence(this.pictureLayer, context.onCelebrated);
    // On the release, or the same touch would go on to press a button in the dialog that follows.
    host.addEventListener('pointerdown', () => this.armSkip(host, 'click'), { capture: true });
    window.addEventListener('keydown', () => this.armSkip(window, 'keyup'), { capture: true });
  }

  /** Gets the renderer and the card art ready, side by side. */
  static async prepare(host: HTMLElement): Promise<(context: TableContext) => Table> {
    const [surface, art] = await Promise.all([Surface.open(host), loadArt()]);
    return (context) => new Table(host, surface, art, context);
  }

  show(scene: Scene, dark: boolean, event?: GameEvent): void {
    // Measuring forces a layout, and a change of window comes with no event of the game's.
    const isWindowChanged = (!event || !this.shown) && this.surface.measureWindow();
    const { width, height } = scene.frame.card;
    const { face, back, fourColour } = scene.settings;
    const look = { width, height, resolution: this.surface.resolution, face, back, fourColour, dark };
    const isFirst = !this.shown;
    const transition = this.transitionFor(this.shown?.scene.frame.area.width !== scene.frame.area.width, event);
    const pictures = this.shown?.pictures ?? new Pictures(this.art, look);
    if (pictures.changeLook(look)) this.cards.refresh();
    this.shown = { scene, pictures };
    if (needsLargeArt(look)) this.largeArt ??= this.sharpen(pictures);

    const now = performance.now() - HEAD_START_MS;
    this.backdrop.arrange(scene, pictures);
    this.cards.arrange(scene, transition, now, event);
    this.moveDemo.arrange(scene, pictures, now, this.reducedMotion.matches);
    if (event) this.react(event, scene, now);

    if (isFirst) this.drawFirst();
    // The frame that lays the page out afresh has enough to do.
    else if (isWindowChanged) requestAnimationFrame(() => this.requestFrame());
    else this.requestFrame();
  }

  private async sharpen(pictures: Pictures): Promise<void> {
    await new Promise<void>(afterFirstFrame);
    await loadLargeArt(this.art);
    pictures.repaint();
    this.requestFrame();
  }

  private transitionFor(isResized: boolean, event: GameEvent | undefined): Transition {
    if (this.reducedMotion.matches) return 'jump';
    if (event?.type === 'opened') return 'deal';
    return isResized ? 'jump' : 'travel';
  }

  private react(event: GameEvent, scene: Scene, now: number): void {
    if (event.type === 'refused') this.shake(event.card, now);
    if (!movesCards(event)) return;
    this.gestures.cancel();
    if ('turn' in event && isWon(scene.position)) this.win.begin();
    else this.win.cancel();
  }

  private shake(card: Card | undefined, now: number): void {
    if (card && !this.reducedMotion.matches) for (const sprite of this.cards.groupOf(card)) sprite.refuse(now);
  }

  private armSkip(target: EventTarget, release: string): void {
    if (this.win.isUnderWay) target.addEventListener(release, () => this.skipCelebration(), { once: true });
  }

  private skipCelebration(): void {
    if (!this.win.isUnderWay || !this.shown) return;
    this.cards.arrange(this.shown.scene, 'jump', 0);
    this.win.finish();
    this.requestFrame();
  }

  /** Draws at once. The browser's next frame is left to show that picture, and not kept waiting for a second. */
  private drawFirst(): void {
    if (this.draw()) requestAnimationFrame(() => this.requestFrame());
  }

  private requestFrame(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame(() => {
      this.isFrameRequested = false;
      if (this.draw()) this.requestFrame();
    });
  }

  /** Says whether another frame is needed. */
  private draw(): boolean {
    if (!this.shown) return false;
    const { scene, pictures } = this.shown;
    const now = performance.now();
    // Cards that do not glide into place must not be seen to fill in.
    const isAtOnce = !this.surface.hasDrawn || this.reducedMotion.matches;
    pictures.deadline = isAtOnce ? Number.POSITIVE_INFINITY : now + 2 * SLICE_MS;
    const areCardsMoving = this.cards.pose(now, pictures);
    if (this.reducedMotion.matches) this.win.finish();
    const isCelebrating = !areCardsMoving && this.win.pose(now, scene, pictures);
    const isGhostMoving = this.moveDemo.pose(now);
    // Resizing the canvas is work enough for one frame.
    const isRepainting = pictures.prepareFrame(this.surface.isResizeDue ? undefined : now + SLICE_MS);
    this.surface.draw(this.stage);
    return areCardsMoving || isCelebrating || isGhostMoving || isRepainting;
  }
}
