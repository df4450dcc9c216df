import type { Scene } from '../layout/scene';
import { el, place, setText } from './dom';

/** How many cards the stock and the reserve have left. Screen readers have this from the piles' own labels. */
export class Counts {
  private readonly badges = (['stock', 'reserve'] as const).map((kind) => {
    const figure = el('b');
    return { kind, figure, element: el('div', { 'data-kind': kind }, figure) };
  });
  readonly element = el(
    'div',
    { class: 'counts', 'aria-hidden': 'true' },
    ...this.badges.map(({ element }) => element),
  );

  show({ piles }: Scene): void {
    for (const { kind, figure, element } of this.badges) {
      const spots = piles.find((pile) => pile.kind === kind)?.spots ?? [];
      const top = spots.at(-1);
      element.hidden = !top;
      setText(figure, String(spots.length));
      if (top) place(element, top.box);
    }
  }
}
