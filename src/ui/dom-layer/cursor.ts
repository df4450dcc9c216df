import { FOUNDATION } from '../../engine/move';
import type { PileId } from '../../engine/pile';
import { movesOf, targetOf } from '../../engine/rules';
import { bottomOf } from '../../layout/box';
import type { PileLayout, Scene } from '../../layout/scene';
import type { Mirror } from './mirror';

/** The keyboard cursor is the focus itself, so that screen readers follow it. The arrows go where they point. */
export class Cursor {
  private lastColumn: PileId | undefined;

  constructor(private readonly mirror: Mirror) {}

  /** Moves the cursor for a key, or shows it if it was hidden. Says whether the key was one of its own. */
  steer(key: string, scene: Scene): boolean {
    const stop = this.mirror.stopAt(document.activeElement);
    const here = scene.piles.find(({ id }) => id === stop?.pile);
    // The last game may have had more columns.
    const column = scene.piles.find(({ id }) => id === this.lastColumn) ?? scene.piles[0];
    if (!here) {
      const isStart = key === 'Enter' || key === ' ' || key.startsWith('Arrow');
      if (isStart) this.goToPile(scene.spread ?? column?.id, scene);
      return isStart;
    }

    const go = (pile: Pick<PileLayout, 'id'> | undefined): void => this.goToPile(pile?.id, scene);
    const inOrder = [...scene.piles].sort((a, b) => (isLevel(a, b) ? a.slot.x - b.slot.x : a.slot.y - b.slot.y));
    const along = (step: number): void => go(inOrder.at((inOrder.indexOf(here) + step) % inOrder.length));
    const stops = this.mirror.stopsOf(here.id);
    // With a card in hand only the pile matters, so Up and Down leave a column at once.
    const step = (by: number): HTMLElement | undefined =>
      scene.pickedUp ? undefined : stops[stops.indexOf(document.activeElement as HTMLElement) + by];
    const stock = here.kind === 'column' ? scene.piles.find(({ kind }) => kind === 'stock') : undefined;

    const moves: Record<string, () => void> = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => (step(-1) ? step(-1)?.focus() : go(homeFor(scene) ?? nearest(scene, here, -1) ?? stock)),
      ArrowDown: () =>
        step(1) ? step(1)?.focus() : go(nearest(scene, here, 1) ?? (here.kind === 'column' ? here : column)),
      Home: () => stops[0]?.focus(),
      End: () => stops.at(-1)?.focus(),
    };
    moves[key]?.();
    return key in moves;
  }

  goToPile(pile: PileId | undefined, scene: Scene): void {
    if (pile === undefined) return;
    if (scene.piles.find(({ id }) => id === pile)?.kind === 'column') this.lastColumn = pile;
    this.mirror.stopsOf(pile).at(-1)?.focus();
  }
}

function isLevel({ slot: a }: PileLayout, { slot: b }: PileLayout): boolean {
  return a.y < bottomOf(b) - b.height / 2 && b.y < bottomOf(a) - a.height / 2;
}

/** The pile that lies most nearly straight above (-1) or below (1), if one lies that way at all. */
function nearest({ piles }: Scene, from: PileLayout, way: -1 | 1): PileLayout | undefined {
  const gap = ({ slot }: PileLayout): number => 4 * Math.abs(slot.x - from.slot.x) + Math.abs(slot.y - from.slot.y);
  const thatWay = piles.filter((pile) => !isLevel(pile, from) && Math.sign(pile.slot.y - from.slot.y) === way);
  return thatWay.sort((a, b) => gap(a) - gap(b))[0];
}

/** With a card in hand, Up leads to a foundation or a cell that takes it. */
function homeFor({ position, pickedUp, piles }: Scene): Pick<PileLayout, 'id'> | undefined {
  if (!pickedUp) return undefined;
  const isColumn = (place: string): boolean => piles.some(({ id, kind }) => id === place && kind === 'column');
  const place = movesOf(position, pickedUp).find(({ to }) => !isColumn(to))?.to;
  return targetOf(position.piles, pickedUp, place ?? FOUNDATION);
}
