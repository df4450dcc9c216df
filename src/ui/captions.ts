import type { PileKind } from '../engine/pile';
import { laneFeetOf, type PileLayout, type Scene } from '../layout/scene';
import { el, place } from './dom';
import { icon } from './icons';

const COUNT_WORDS: Partial<Record<PileKind, (count: number) => string>> = {
  stock: String,
  reserve: (count) => `Reserve ${count}`,
};

/**
 * What is written over the cards: how many the stock and the reserve have left, and an arrow where a column continues
 * in the next lane. Screen readers have all this from the piles' own labels.
 */
export class Captions {
  readonly element = el('div', { class: 'captions', 'aria-hidden': 'true' });

  show({ piles }: Scene): void {
    const arrows = piles.flatMap(laneFeetOf).map(({ box }) => place(el('div', {}, icon('onward')), box));
    this.element.replaceChildren(...piles.flatMap(countOf), ...arrows);
  }
}

function countOf({ kind, spots }: PileLayout): HTMLElement[] {
  const words = COUNT_WORDS[kind]?.(spots.length);
  const top = spots.at(-1);
  return words && top ? [place(el('div', { 'data-kind': kind }, el('b', {}, words)), top.box)] : [];
}
