import { FOUNDATION } from '../../engine/move';
import type { PileId } from '../../engine/pile';
import { pileById } from '../../engine/pile';
import { targetOf } from '../../engine/rules';
import type { Scene } from '../../layout/scene';
import type { Mirror } from './mirror';

/** The keyboard cursor is the focus itself, so that screen readers follow it. */
export class Cursor {
  private lastColumn: PileId = '1';

  constructor(private readonly mirror: Mirror) {}

  /** Moves the cursor for a key, or shows it if it was hidden. Says whether the key was one of its own. */
  steer(key: string, scene: Scene): boolean {
    const here = this.mirror.stopAt(document.activeElement);
    if (!here) {
      const isStart = key === 'Enter' || key === ' ' || key.startsWith('Arrow');
      if (isStart) this.goToPile(scene.spread ?? this.lastColumn);
      return isStart;
    }

    const piles = scene.piles.map(({ id }) => id);
    const along = (step: number): void => this.goToPile(piles.at((piles.indexOf(here.pile) + step) % piles.length));
    const stops = this.mirror.stopsOf(here.pile);
    const depth = stops.indexOf(document.activeElement as HTMLElement);
    const isColumn = pileById(scene.position.piles, here.pile)?.kind === 'column';
    // With a card in hand only the pile matters, so Up goes straight to that card's foundation.
    const above = scene.pickedUp ? undefined : stops[depth - 1];
    const foundation = scene.pickedUp
      ? targetOf(scene.position.piles, scene.pickedUp, FOUNDATION)?.id
      : scene.piles.find(({ kind }) => kind !== 'column')?.id;

    const moves: Record<string, () => void> = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => (above ? above.focus() : isColumn && this.goToPile(foundation)),
      ArrowDown: () => (isColumn ? stops[depth + 1]?.focus() : this.goToPile(this.lastColumn)),
      Home: () => stops[0]?.focus(),
      End: () => stops.at(-1)?.focus(),
    };
    moves[key]?.();
    return key in moves;
  }

  goToPile(pile: PileId | undefined): void {
    if (pile && Number(pile)) this.lastColumn = pile;
    if (pile !== undefined) this.mirror.stopsOf(pile).at(-1)?.focus();
  }
}
