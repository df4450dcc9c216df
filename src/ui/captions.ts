import { t } from '@lingui/core/macro';
import { type Box, bottomOf } from '../layout/box';
import { laneFeetOf, type PileLayout, type Scene } from '../layout/scene';
import { el, place } from './dom';
import { icon } from './icons';

/** The height of a number under its column. */
const FOOT_NUMBER = 16;

/**
 * What is written over the cards: how many the stock and the reserve have left, the names by which words know the columns
 * and cells, and an arrow where a column continues in the next lane. Screen readers have all this from the piles' labels.
 */
export class Captions {
  readonly element = el('div', { class: 'captions', 'aria-hidden': 'true' });
  private shown = '';

  show(scene: Scene): void {
    const captions = scene.piles.flatMap((pile) => captionOf(pile, scene) ?? []);
    const feet = scene.piles.flatMap(laneFeetOf).map(({ box }) => box);
    const wanted = JSON.stringify([captions, feet]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.element.replaceChildren(
      ...captions.map(({ kind, text, box }) => place(el('div', { 'data-kind': kind }, el('b', {}, text)), box)),
      ...feet.map((box) => place(el('div', {}, icon('onward')), box)),
    );
  }
}

interface Caption {
  readonly kind: 'count' | 'reserve' | 'cell' | 'heading';
  readonly text: string;
  readonly box: Box;
}

function captionOf({ id, kind, slot, spots }: PileLayout, { frame, isAdvising }: Scene): Caption | undefined {
  const [count, top] = [spots.length, spots.at(-1)?.box];
  if (kind === 'stock') return top && { kind: 'count', text: String(count), box: top };
  if (kind === 'reserve') return top && { kind, text: t`Reserve ${count}`, box: top };
  if (kind === 'cell') return top ? undefined : { kind, text: id, box: slot };
  if (kind !== 'column') return undefined;
  if (frame.hasNumberRow) {
    const y = bottomOf(frame.grids.foundation ?? slot);
    return { kind: 'heading', text: id, box: { ...slot, y, height: slot.y - y } };
  }
  // Where there is no room for headings, the numbers show only while advice may name one.
  if (!isAdvising) return undefined;
  const foot = top ?? slot;
  const box = { ...foot, y: bottomOf(foot), height: FOOT_NUMBER };
  return bottomOf(box) <= bottomOf(frame.columns)
    ? { kind: 'heading', text: id, box }
    : { kind: 'count', text: id, box: foot };
}
