import { Container } from 'pixi.js';
import { hasWarmPaper } from '../art/inks';
import { printFor } from '../art/print';
import { type Card, faceOf, suitOf } from '../engine/card';
import type { Mark, Mobility } from '../game/view';
import type { Size } from '../layout/box';
import { blankSprite, type Pictures } from './pictures';

const VEILED_INK = 0.75;

export interface Appearance {
  /** `null` for a face-down card. */
  readonly card: Card | null;
  /** The part that shows. Without it, the whole card does. */
  readonly shown?: Size;
  readonly mark?: Mark;
  readonly mobility?: Mobility;
}

/** A card as three sprites. The print lies above the mark, so that no mark can hide its own card's index. */
export class CardPicture {
  readonly node = new Container();
  private readonly paper = this.node.addChild(blankSprite());
  private readonly mark = this.node.addChild(blankSprite());
  private readonly print = this.node.addChild(blankSprite());
  private last: readonly unknown[] = [];

  /** Shows nothing if there is no `appearance`. */
  show(pictures: Pictures, appearance: Appearance | undefined): void {
    const { look } = pictures;
    const { card, shown = look, mark, mobility } = appearance ?? {};
    // A card in motion is shown on every frame, and seldom changes.
    const inputs = [look, card, shown.width, shown.height, mark, mobility];
    if (inputs.every((input, index) => input === this.last[index])) return;
    this.last = inputs;

    const paper = card ? { isWarm: hasWarmPaper(suitOf(card), look), mobility } : appearance && 'back';
    pictures.dress(this.paper, paper);
    pictures.dress(this.mark, mark);
    pictures.dress(this.print, card ? printFor(faceOf(card), shown, look) : undefined);
    this.print.alpha = mark === 'veil' ? VEILED_INK : 1;
  }
}
