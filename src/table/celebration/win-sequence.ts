import type { Container } from 'pixi.js';
import type { Scene } from '../../layout/scene';
import type { Pictures } from '../pictures';
import type { Celebration } from './celebration';

/** What follows the winning move: the last cards land, the celebration plays, and `onOver` is called. */
export class WinSequence {
  private isDue = false;
  private isLoading = false;
  private celebration: Celebration | undefined;
  private CelebrationClass: typeof Celebration | undefined;

  /** `cards` is the layer that the celebration takes the place of. */
  constructor(
    private readonly cards: Container,
    private readonly onOver: () => void,
  ) {}

  get isUnderWay(): boolean {
    return this.isDue;
  }

  begin(): void {
    this.cancel();
    this.isDue = true;
    this.load();
  }

  /** To be called for each frame once the cards have landed. Says whether another frame is needed. */
  pose(now: number, scene: Scene, pictures: Pictures): boolean {
    if (!this.isDue) return false;
    if (this.isLoading) return true;
    // If its code could not be loaded, the win goes without it.
    if (!this.celebration && this.CelebrationClass) {
      this.celebration = new this.CelebrationClass(pictures, now);
      this.cards.parent?.addChild(this.celebration.node);
      this.cards.visible = false;
    }
    if (!this.celebration?.pose(now, scene)) this.finish();
    return this.isDue;
  }

  finish(): void {
    if (!this.isDue) return;
    this.cancel();
    this.onOver();
  }

  cancel(): void {
    this.isDue = false;
    this.celebration?.destroy();
    this.celebration = undefined;
    this.cards.visible = true;
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    this.CelebrationClass ??= (await import('./celebration').catch(() => undefined))?.Celebration;
    this.isLoading = false;
  }
}
