import { Container } from 'pixi.js';
import { SUITS, type Suit } from '../../engine/card';
import type { Box, Size } from '../../layout/box';
import type { Scene } from '../../layout/scene';
import { CardPicture } from '../card-picture';
import { blankSprite, type Pictures } from '../pictures';
import { cascadePose, Trails } from './cascade';
import { fireworksPose } from './fireworks';
import {
  CELEBRATION_MS,
  confettiThrown,
  confettoPose,
  launchTime,
  type Path,
  type Pose,
  pinwheelPose,
  type WonCard,
} from './paths';

const CONFETTI_COLOURS = ['#ffd24a', '#ffffff', '#ff7a8a', '#7fe7ff', '#ffa53d'];

const PATHS: readonly Path[] = [cascadePose, pinwheelPose, fireworksPose];
/** The wins take turns, from any one of them. */
let wins = Math.floor(Math.random() * PATHS.length);

/** The won cards in flight, with trails or confetti. They are copies: the table hides its own cards meanwhile. */
export class Celebration {
  readonly node = new Container({ eventMode: 'none' });
  private readonly confetti = this.node.addChild(new Container());
  private readonly cardLayer = this.node.addChild(new Container());
  private readonly cards: CardPicture[] = [];
  private readonly path = PATHS[wins++ % PATHS.length] as Path;
  private trails: Trails | undefined;
  private laidOut: { scene: Scene; area: Box; won: ReturnType<typeof wonCards> } | undefined;

  constructor(
    private readonly pictures: Pictures,
    private readonly start: number,
  ) {}

  /** Draws it as it is at `now`, and says whether it is still going. The scene may have changed size since it began. */
  pose(now: number, scene: Scene): boolean {
    const time = now - this.start;
    const { look } = this.pictures;
    if (this.laidOut?.scene !== scene) {
      this.laidOut = { scene, area: scene.frame.area, won: wonCards(scene, look) };
      this.trails?.destroy();
      if (this.path === cascadePose) this.trails = new Trails(scene.frame.area, this.pictures, time);
    }
    const { area, won } = this.laidOut;
    // A card is made only as the one above it leaves, and a piece of confetti as it is thrown, to spread the work.
    for (const [index, card] of won.entries()) {
      if (this.path !== fireworksPose && time < launchTime({ ...card, depth: card.depth + 1 })) break;
      const picture = this.cards[index] ?? this.addCard();
      picture.show(this.pictures, { card: card.card });
      place(picture.node, this.path(card, time, area, look), look);
    }
    this.trails?.paint(won, time);
    for (let index = 0; !this.trails && index < confettiThrown(time); index++) {
      const confetto = this.confetti.children[index];
      if (!confetto && performance.now() > this.pictures.deadline) break;
      place(confetto ?? this.addConfetto(index), confettoPose(index, time, area), look);
    }
    return time < CELEBRATION_MS;
  }

  destroy(): void {
    this.trails?.destroy();
    this.node.destroy({ children: true });
  }

  /** Beneath those that left before it. */
  private addCard(): CardPicture {
    const picture = new CardPicture();
    this.cards.push(picture);
    this.cardLayer.addChildAt(picture.node, 0);
    return picture;
  }

  private addConfetto(index: number): Container {
    const sprite = blankSprite();
    // As many pictures as colours, and no more.
    const kind = index % CONFETTI_COLOURS.length;
    this.pictures.dress(sprite, { suit: SUITS[kind % SUITS.length] as Suit, colour: CONFETTI_COLOURS[kind] as string });
    return this.confetti.addChild(new Container({ children: [sprite] }));
  }
}

/** In the order in which they leave. */
function wonCards({ piles }: Scene, { width, height }: Size): WonCard[] {
  const full = piles.filter(({ spots }) => spots.length > 0);
  const cards = full.flatMap(({ spots }, pile) =>
    spots.map(({ card, depth, box }) => {
      return { card, depth, pile, pileCount: full.length, home: { x: box.x + width / 2, y: box.y + height / 2 } };
    }),
  );
  return cards.sort((a, b) => launchTime(a) - launchTime(b));
}

function place(node: Container, { x, y, rotation, scale }: Pose, card: Size): void {
  node.pivot.set(card.width / 2, card.height / 2);
  node.position.set(x, y);
  node.rotation = rotation;
  node.scale.set(scale);
}
