import { Container } from 'pixi.js';
import { distance, type Point } from '../layout/box';
import { blankSprite, type Pictures } from './pictures';

/** How much of its picture's width the arrowhead takes. */
const HEAD_LENGTH = 0.62;
/** The arrow crosses cards, so it is drawn smaller than its pictures. */
const SCALE = 0.8;

export class Arrow {
  readonly node = new Container({ visible: false, scale: SCALE });
  private readonly shaft = blankSprite();
  private readonly stretched = this.node.addChild(new Container({ children: [this.shaft] }));
  private readonly head = this.node.addChild(blankSprite());

  point(pictures: Pictures, from: Point, to: Point): void {
    const { width, height } = pictures.look;
    const length = distance(from, to) / SCALE;
    pictures.dress(this.shaft, 'arrow-shaft');
    pictures.dress(this.head, 'arrowhead');
    this.stretched.scale.x = Math.max(length / width - HEAD_LENGTH + 0.12, 0);
    this.head.x = length - width;
    this.node.pivot.y = height / 2;
    this.node.position = from;
    this.node.rotation = Math.atan2(to.y - from.y, to.x - from.x);
    this.node.visible = true;
  }
}
