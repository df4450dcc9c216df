import { t } from '@lingui/core/macro';
import { type Card, cardOf, type Face, isRed, KING, rankOf, SUITS, type Suit, suitOf } from '../../engine/card';
import { cardLabel, rankLabel, SUIT_SIGNS } from '../../engine/names';
import { cardName, rankName, suitName } from '../../words/names';
import { type Child, el, setAttribute, setAvailable, setText } from '../dom';

const RANKS = Array.from({ length: KING }, (_, index) => index + 1);
/** Each rank's keys. A Ten is begun by its 1, and its 0 then changes nothing. */
const RANK_KEYS = ['a', '2', '3', '4', '5', '6', '7', '8', '9', 't10', 'j', 'q', 'k'];

/** A card in two taps, its rank and then its suit: 52 buttons would each be too small for a thumb on a narrow phone. */
export class CardPicker {
  readonly element: HTMLElement;
  private readonly ranks = RANKS.map((rank) => this.key(() => this.chooseRank(rank)));
  private readonly suits = SUITS.map((suit) => this.key(() => this.chooseSuit(suit)));
  private faces: readonly Face[] = [];
  private rank: number | undefined;

  /** `extras` fill the places that the ranks and the suits leave free. */
  constructor(
    private readonly onPick: (face: Face) => void,
    extras: { afterRanks?: Child; afterSuits?: readonly Child[] } = {},
  ) {
    for (const [index, key] of this.ranks.entries()) {
      const card = cardOf(index + 1, 'C');
      key.append(rankLabel(card));
      setAttribute(key, 'aria-label', rankName(card));
    }
    for (const [index, key] of this.suits.entries()) key.classList.toggle('red', isRed(SUITS[index] as Suit));
    this.element = el(
      'div',
      { class: 'card-picker' },
      el('div', { class: 'ranks', role: 'group', 'aria-label': t`Rank` }, ...this.ranks, extras.afterRanks),
      el('div', { class: 'suits', role: 'group', 'aria-label': t`Suit` }, ...this.suits, ...(extras.afterSuits ?? [])),
    );
  }

  offer(cards: readonly Card[]): void {
    this.faces = cards.map((card) => cardOf(rankOf(card), suitOf(card)));
    this.rank = undefined;
    this.show();
  }

  /** Takes a card as it is typed: `9`, then `c`. Says whether the key was one of its own. */
  type({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (key.length > 1 || ctrlKey || metaKey || altKey) return false;
    const rank = RANK_KEYS.findIndex((keys) => keys.includes(key.toLowerCase())) + 1;
    const suit = SUITS.find((letter) => letter === key.toUpperCase());
    if (rank > 0) this.chooseRank(rank);
    if (suit) this.chooseSuit(suit);
    return rank > 0 || suit !== undefined;
  }

  private key(choose: () => void): HTMLButtonElement {
    const element = el('button', { type: 'button', class: 'key' });
    element.addEventListener('click', choose);
    return element;
  }

  private chooseRank(rank: number): void {
    this.rank = this.faces.some((face) => rankOf(face) === rank) ? rank : undefined;
    this.show();
  }

  private chooseSuit(suit: Suit): void {
    const face = this.faceOf(suit);
    if (face) this.onPick(face);
  }

  private faceOf(suit: Suit): Face | undefined {
    return this.faces.find((face) => rankOf(face) === this.rank && suitOf(face) === suit);
  }

  private show(): void {
    for (const [index, key] of this.ranks.entries()) {
      setAvailable(
        key,
        this.faces.some((face) => rankOf(face) === index + 1),
      );
      setAttribute(key, 'aria-pressed', String(this.rank === index + 1));
    }
    for (const [index, key] of this.suits.entries()) {
      const suit = SUITS[index] as Suit;
      const face = this.faceOf(suit);
      setAvailable(key, face !== undefined);
      setText(key, face ? cardLabel(face) : SUIT_SIGNS[suit]);
      setAttribute(key, 'aria-label', face ? cardName(face) : suitName(suit));
    }
  }
}
