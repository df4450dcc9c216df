import { Container } from 'pixi.js';
import { isWon } from '../engine/position';
import { type Intent, movesCards, type News } from '../game/state';
import type { Scene } from '../layout/scene';
import { type Art, type DeckStyle, loadArt } from './art/deck';
import { Backdrop } from './backdrop';
import { type Arrival, Cards } from './cards';
import { celebrate } from './celebration';
import { Gestures } from './gestures';
import { PlayersHand } from './hand';
import { HitAreas } from './hit-areas';
import { Pictures } from './pictures';
import { Surface } from './surface';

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
  private readonly hitAreas = new HitAreas();
  private readonly gestures: Gestures;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  private shown: { scene: Scene; pictures: Pictures } | undefined;
  /** A win is `due` while its last cards are in the air; then this is the time the celebration began. */
  private celebration: 'due' | number | undefined;
  private isFrameRequested = false;

  constructor(
    host: HTMLElement,
    private readonly surface: Surface,
    private readonly art: Art,
    private readonly context: TableContext,
  ) {
    this.stage.addChild(this.pictureLayer, this.hitAreas.layer);
    const redraw = (): void => this.requestFrame();
    const scene = (): Scene => this.shown?.scene as Scene;
    const hand = new PlayersHand({ cards: this.cards, scene, dispatch: context.dispatch, redraw });
    this.gestures = new Gestures(this.stage, host, this.hitAreas, hand);
    surface.onBlank = redraw;
    // On the release, or the same touch would go on to press a button in the dialog that follows.
    host.addEventListener('pointerdown', () => this.armSkip(host, 'click'), { capture: true });
    window.addEventListener('keydown', () => this.armSkip(window, 'keyup'), { capture: true });
  }

  /** Gets the renderer and the card art ready, side by side. */
  static async prepare(host: HTMLElement): Promise<(context: TableContext) => Table> {
    const [surface, art] = await Promise.all([Surface.open(host), loadArt()]);
    return (context) => new Table(host, surface, art, context);
  }

  show(scene: Scene, dark: boolean, news?: News): void {
    this.surface.fitWindow();
    const { width, height } = scene.frame.card;
    const { fourColour, back } = scene.settings;
    const style = { width, height, resolution: this.surface.resolution, fourColour, back, dark };
    const old = this.shown?.pictures;
    const pictures = old && isSameStyle(old.style, style) ? old : new Pictures(this.art, style);
    const arrival = this.arrivalFor(pictures !== old, news);
    this.shown = { scene, pictures };

    const now = performance.now() - HEAD_START_MS;
    this.backdrop.arrange(scene, pictures);
    this.cards.arrange(scene, arrival, now, news);
    if (news) this.react(news, scene, now);
    this.hitAreas.arrange(scene);

    if (pictures === old) this.requestFrame();
    else this.draw();
    if (pictures !== old) old?.destroy();
  }

  private arrivalFor(isRepainted: boolean, news: News | undefined): Arrival {
    if (this.reducedMotion.matches) return 'jump';
    if (news?.type === 'opened') return 'deal';
    return isRepainted ? 'jump' : 'travel';
  }

  private react(news: News, scene: Scene, now: number): void {
    if (news.type === 'refused' && !this.reducedMotion.matches) {
      for (const sprite of this.cards.groupOf(news.card)) sprite.refuse(now);
    }
    if (!movesCards(news)) return;
    this.gestures.cancel();
    this.celebration = 'turn' in news && isWon(scene.position) ? 'due' : undefined;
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
    let isMoving = false;
    for (const sprite of this.cards.sprites) isMoving = sprite.pose(now, pictures) || isMoving;

    if (this.celebration === 'due' && !isMoving) this.celebration = now;
    if (typeof this.celebration === 'number') {
      isMoving = !this.reducedMotion.matches && celebrate(this.cards.sprites, scene.frame, this.celebration, now);
      if (!isMoving) this.endCelebration();
    }
    this.surface.draw(this.stage);
    if (isMoving) this.requestFrame();
  }
}

function isSameStyle(a: DeckStyle, b: DeckStyle): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
