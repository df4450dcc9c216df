import { plural, t } from '@lingui/core/macro';
import { cardAt, countLeftOver, type Draft, type DraftPile, depthsOf, type Slot } from '../../boards/draft';
import { isRed, suitOf } from '../../engine/card';
import { cardLabel, SUIT_SIGNS } from '../../engine/names';
import type { PileKind } from '../../engine/pile';
import { cardName, pileName } from '../../words/names';
import { el } from '../dom';

const STEPS: Record<string, Slot> = {
  ArrowLeft: { pile: -1, depth: 0 },
  ArrowRight: { pile: 1, depth: 0 },
  ArrowUp: { pile: 0, depth: -1 },
  ArrowDown: { pile: 0, depth: 1 },
};

/** The table of a position being entered. Unlike the game's, it shows every card, face down or in the stock. */
export class DraftTable {
  readonly element = el('div', { class: 'draft-table' });

  constructor(private readonly onSelect: (slot: Slot) => void) {}

  show(draft: Draft, selected: Slot): void {
    const hadFocus = this.element.contains(document.activeElement);
    const row = (name: string, ...kinds: PileKind[]): HTMLElement => {
      const piles = kinds.flatMap((kind) => draft.piles.filter((pile) => pile.kind === kind));
      return el('div', { class: name }, ...piles.map((pile) => this.pile(draft, pile, selected)));
    };
    this.element.replaceChildren(
      row('homes', 'cell', 'foundation'),
      row('columns', 'column'),
      row('heaps', 'reserve', 'waste', 'stock'),
    );
    const current = this.element.querySelector<HTMLElement>('[aria-current]');
    if (hadFocus) current?.focus({ preventScroll: true });
    current?.scrollIntoView({ block: 'nearest' });
  }

  private pile(draft: Draft, pile: DraftPile, selected: Slot): HTMLElement {
    const at = draft.piles.indexOf(pile);
    const slots = depthsOf(pile).map((depth) => {
      const slot = { pile: at, depth };
      return this.slot(draft, slot, selected.pile === at && selected.depth === depth);
    });
    const caption = captionOf(draft, pile);
    const group = { class: pile.kind, role: 'group', 'aria-label': nameOf(pile) };
    return el('div', group, caption && el('small', {}, caption), ...slots);
  }

  private slot(draft: Draft, slot: Slot, isSelected: boolean): HTMLElement {
    const { kind, id, base, down } = draft.piles[slot.pile] as DraftPile;
    const card = cardAt(draft, slot);
    const isFaceDown = slot.depth < down.length;
    const classes = [card ? 'card' : 'blank', isFaceDown && 'down', card && isRed(suitOf(card)) && 'red'];
    const mark = base ? SUIT_SIGNS[suitOf(base)] : kind === 'cell' ? id : card === undefined ? '+' : '';
    const element = el(
      'button',
      {
        type: 'button',
        class: classes.filter(Boolean).join(' '),
        'aria-label': describeSlot(draft, slot),
        'aria-current': isSelected && 'true',
        tabindex: isSelected ? 0 : -1,
      },
      card ? cardLabel(card) : mark,
    );
    element.addEventListener('click', () => this.onSelect(slot));
    element.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const pile = (slot.pile + step.pile + draft.piles.length) % draft.piles.length;
      const last = depthsOf(draft.piles[pile] as DraftPile).length - 1;
      this.onSelect({ pile, depth: Math.max(Math.min(slot.depth + step.depth, last), 0) });
    });
    return element;
  }
}

function nameOf({ id, kind, base }: DraftPile): string {
  return pileName({ id, kind, base, down: [], up: [] });
}

function captionOf(draft: Draft, { kind, id }: DraftPile): string | undefined {
  if (kind === 'column') return id;
  if (kind === 'waste') return t`Waste, top card last`;
  if (kind === 'reserve') return t`Reserve, top card last`;
  if (kind !== 'stock') return undefined;
  const count = countLeftOver(draft);
  return t`Stock, next card first. ${plural(count, { one: '# card is', other: '# cards are' })} left over for it.`;
}

/** "column 3, place 5, face down, not entered": a list of facts, each of which stands alone. */
export function describeSlot(draft: Draft, slot: Slot): string {
  const pile = draft.piles[slot.pile] as DraftPile;
  const [card, number] = [cardAt(draft, slot), slot.depth + 1];
  const holdsOne = pile.kind === 'cell' || pile.kind === 'foundation';
  const contents = card ? cardName(card) : card === null ? t`not entered` : holdsOne ? t`empty` : t`add a card`;
  const facts = [
    nameOf(pile),
    !holdsOne && t`place ${number}`,
    slot.depth < pile.down.length && t`face down`,
    contents,
  ];
  return facts.filter(Boolean).join(', ');
}
