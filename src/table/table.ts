import { Container } from 'pixi.js';
import { isWon } from '../engine/position';
import { type GameEvent, type Intent, movesCards } from '../game/state';
import type { Scene } from '../layout/scene';
import { type Art, loadArt } from './art/deck';
import { Backdrop } from './backdrop';
import { Cards, type Transition } from './cards';
import { celebrate } from './celebration';
import { Gestures } from './gestures';
import { PlayersHand } from './hand';
import type { Pictures } from './pictures';
import { Surface } from './surface';
import { TextureCache } from './texture-cache';

// Motion starts a frame in the past, so that the very next frame shows it.
const HEAD_START_MS = 16;

export interface TableContext {
  dispatch(intent: Intent): void;
  /** Called when the winning cards have landed and the celebration is over, or was skipped. */
  onCelebrated(): void;
}

/** The Pixi scene. It draws only while something moves. */
export class Table {
  private readonly stage = new Container();
  private readonly pictureLayer = new Container({ sortableChildren: true, eventMode: 'none' });
  private readonly backdrop = new Backdrop(this.pictureLayer);
  private readonly cards = new Cards(this.pictureLayer);
  private readonly gestures: Gestures;
  private readonly textures: TextureCache;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  private shown: { scene: Scene; pictures: Pictures } | undefined;
  /** A win is `due` while its last cards are in the air; then this is the time the celebration began. */
  private celebration: 'due' | number | undefined;
  private isFrameRequested = false;

  constructor(
    host: HTMLElement,
    private readonly surface: Surface,
    art: Art,
    private readonly context: TableContext,
  ) {
    this.stage.addChild(this.pictureLayer);
    const redraw = (): void => this.requestFrame();
    const scene = (): Scene => this.shown?.scene as Scene;
    const hand = new PlayersHand({ cards: this.cards, scene, dispatch: context.dispatch, redraw });
    this.gestures = new Gestures(this.stage, host, hand);
    surface.onBlank = redraw;
    this.textures = new TextureCache(art);
    this.textures.onPainted = (): void => this.redress();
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
    this.surface.fitWindow();
    const { width, height } = scene.frame.card;
    const { fourColour, back } = scene.settings;
    const style = { width, height, resolution: this.surface.resolution, fourColour, back, dark };
    const isFirst = !this.shown;
    const transition = this.transitionFor(this.shown?.scene.frame.card.width !== width, event);
    const pictures = this.textures.picturesFor(style);
    this.shown = { scene, pictures };

    const now = performance.now() - HEAD_START_MS;
    this.backdrop.arrange(scene, pictures);
    this.cards.arrange(scene, transition, now, event);
    if (event) this.react(event, scene, now);

    if (isFirst) this.draw();
    else this.requestFrame();
  }

  /** Draws at once, so that nothing is left holding the old pictures. */
  private redress(): void {
    if (!this.shown) return;
    const { scene } = this.shown;
    const pictures = this.textures.picturesFor(this.shown.pictures.style);
    this.shown = { scene, pictures };
    this.backdrop.arrange(scene, pictures);
    this.cards.wake();
    this.draw();
  }

  private transitionFor(isResized: boolean, event: GameEvent | undefined): Transition {
    if (this.reducedMotion.matches) return 'jump';
    if (event?.type === 'opened') return 'deal';
    return isResized ? 'jump' : 'travel';
  }

  private react(event: GameEvent, scene: Scene, now: number): void {
    if (event.type === 'refused' && event.card && !this.reducedMotion.matches) {
      for (const sprite of this.cards.groupOf(event.card)) sprite.refuse(now);
    }
    if (!movesCards(event)) return;
    this.gestures.cancel();
    this.celebration = 'turn' in event && isWon(scene.position) ? 'due' : undefined;
  }

  private armSkip(target: EventTarget, release: string): void {
    if (this.celebration !== undefined) target.addEventListener(release, () => this.skipCelebration(), { once: true });
  }

  private skipCelebration(): void {
    if (this.celebration === undefined || !this.shown) return;
    this.cards.arrange(this.shown.scene, 'jump', 0);
    this.endCelebration();
    this.requestFrame();
  }

  private endCelebration(): void {
    this.celebration = undefined;
    this.context.onCelebrated();
  }

  private requestFrame(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame(() => {
      this.isFrameRequested = false;
      this.draw();
    });
  }

  private draw(): void {
    if (!this.shown) return;
    const { scene, pictures } = this.shown;
    const now = performance.now();
    // The celebration displaces each card from its place, so that has to be taken up again in every frame.
    if (this.celebration !== undefined) this.cards.wake();
    let isMoving = this.cards.pose(now, pictures);

    if (this.celebration === 'due' && !isMoving) this.celebration = now;
    if (typeof this.celebration === 'number') {
      isMoving = !this.reducedMotion.matches && celebrate(this.cards.sprites, scene.frame, this.celebration, now);
      if (!isMoving) this.endCelebration();
    }
    this.surface.draw(this.stage);
    if (isMoving) this.requestFrame();
  }
}
