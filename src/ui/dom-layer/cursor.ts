import { FOUNDATION, type Place } from '../../engine/move';
import { type PileId, pileById } from '../../engine/pile';
import { movesOf, targetOf } from '../../engine/rules';
import type { Scene } from '../../layout/scene';
import type { Mirror } from './mirror';

/** The keyboard cursor is the focus itself, so that screen readers follow it. */
export class Cursor {
  private lastColumn: PileId | undefined;

  constructor(private readonly mirror: Mirror) {}

  /** Moves the cursor for a key, or shows it if it was hidden. Says whether the key was one of its own. */
  steer(key: string, scene: Scene): boolean {
    const here = this.mirror.stopAt(document.activeElement);
    const piles = scene.piles.map(({ id }) => id);
    // The last game may have had more columns.
    const column = piles.find((id) => id === this.lastColumn) ?? piles[0];
    if (!here) {
      const isStart = key === 'Enter' || key === ' ' || key.startsWith('Arrow');
      if (isStart) this.goToPile(scene.spread ?? column, scene);
      return isStart;
    }

    const along = (step: number): void =>
      this.goToPile(piles.at((piles.indexOf(here.pile) + step) % piles.length), scene);
    const stops = this.mirror.stopsOf(here.pile);
    const depth = stops.indexOf(document.activeElement as HTMLElement);
    // With a card in hand only the pile matters, so Up leaves the column at once.
    const above = scene.pickedUp ? undefined : stops[depth - 1];
    const inColumn = isColumn(here.pile, scene);

    const moves: Record<string, () => void> = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => (above ? above.focus() : (inColumn || scene.pickedUp) && this.goToPile(pileAbove(scene), scene)),
      ArrowDown: () => (inColumn ? stops[depth + 1]?.focus() : this.goToPile(column, scene)),
      Home: () => stops[0]?.focus(),
      End: () => stops.at(-1)?.focus(),
    };
    moves[key]?.();
    return key in moves;
  }

  goToPile(pile: PileId | undefined, scene: Scene): void {
    if (pile === undefined) return;
    if (isColumn(pile, scene)) this.lastColumn = pile;
    this.mirror.stopsOf(pile).at(-1)?.focus();
  }
}

function isColumn(place: Place, { position }: Scene): boolean {
  return pileById(position.piles, place)?.kind === 'column';
}

/** Where Up leads: to a foundation or cell that takes the card in hand, or else to the stock. */
function pileAbove(scene: Scene): PileId | undefined {
  const { position, pickedUp, piles } = scene;
  if (!pickedUp) return (piles.find(({ kind }) => kind === 'stock') ?? piles.find(({ kind }) => kind !== 'column'))?.id;
  const place = movesOf(position, pickedUp).find(({ to }) => !isColumn(to, scene))?.to;
  return targetOf(position.piles, pickedUp, place ?? FOUNDATION)?.id;
}
