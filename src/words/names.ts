import { i18n } from '@lingui/core';
import { select, t } from '@lingui/core/macro';
import { type Card, type Suit, suitOf } from '../engine/card';
import type { Deal } from '../engine/deal';
import { rankLabel } from '../engine/names';
import type { AnyPile } from '../engine/pile';
import type { Variant } from '../engine/variant';
import { variantOf } from '../variants';

export function suitName(suit: Suit): string {
  return select(suit, { C: 'clubs', S: 'spades', H: 'hearts', other: 'diamonds' });
}

export function rankName(card: Card): string {
  const index = rankLabel(card);
  return select(index, { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King', other: `${index}` });
}

/** "10 of hearts", for the ear. `cardLabel` is for the eye. */
export function cardName(card: Card): string {
  const [rank, suit] = [rankName(card), suitName(suitOf(card))];
  return t`${rank} of ${suit}`;
}

/** "column 4", "clubs foundation", "cell B", "waste". It stands alone or in a list, where no case bends it. */
export function pileName({ id, kind, base }: AnyPile): string {
  if (!base) {
    return select(kind, {
      column: `column ${id}`,
      cell: `cell ${id}`,
      stock: 'stock',
      waste: 'waste',
      other: 'reserve',
    });
  }
  const [suit, number] = [suitName(suitOf(base)), id.slice(2)];
  return number ? t`${suit} foundation ${number}` : t`${suit} foundation`;
}

/** A variant's names are their own ids in the catalogue. One that is not there yet stays in English. */
function translated(english: string): string {
  return english in i18n.messages ? i18n._(english) : english;
}

export function variantName({ name }: Variant): string {
  return translated(name);
}

/** For where the name does not fit. */
export function shortVariantName({ name, shortName }: Variant): string {
  return translated(shortName ?? name);
}

export function variantTagline({ tagline }: Variant): string | undefined {
  return tagline && translated(tagline);
}

/** "Russian (same suit)" */
export function fullVariantName(variant: Variant): string {
  return variant.tagline ? `${variantName(variant)} (${variantTagline(variant)})` : variantName(variant);
}

/** "Russian #123" */
export function dealName({ variant, seed, board }: Deal): string {
  const game = variantName(variantOf(variant));
  return board ? t`${game}, own deal` : `${game} #${seed}`;
}
