import { failure, type Outcome, quote, success } from './outcome';

export interface Rules {
  readonly name: string;
  /** What sets the variant apart, as the menu puts it. */
  readonly tagline: string;
  /** A card lands on one rank higher, or on either neighbouring rank. */
  readonly ranks: 'down' | 'up-or-down';
  readonly suits: 'other-colour' | 'same-suit' | 'other-suit' | 'any-suit';
  readonly emptyColumn: 'king' | 'any-card';
  /** Whether a foundation's top card may return to a column. */
  readonly takeBack: boolean;
  /** For each face-up row of the deal, the first column that gets a card. Rows run until the deck is out. */
  readonly faceUpRows: readonly number[];
}

const yukon: Rules = {
  name: 'Yukon',
  tagline: 'alternating colours',
  ranks: 'down',
  suits: 'other-colour',
  emptyColumn: 'king',
  takeBack: true,
  faceUpRows: [1, 1, 1, 1, 0],
};

const oneWay: Rules = { ...yukon, takeBack: false };

const VARIANTS = {
  yukon,
  russian: { ...yukon, name: 'Russian', tagline: 'same suit', suits: 'same-suit' },
  roslin: { ...oneWay, name: 'Roslin', tagline: 'up or down, alternating colours', ranks: 'up-or-down' },
  alaska: { ...oneWay, name: 'Alaska', tagline: 'up or down, same suit', ranks: 'up-or-down', suits: 'same-suit' },
  moosehide: { ...oneWay, name: 'Moosehide', tagline: 'any other suit', suits: 'other-suit' },
  ukrainian: { ...oneWay, name: 'Ukrainian', tagline: 'any card fills a gap', emptyColumn: 'any-card' },
  brisbane: { ...oneWay, name: 'Brisbane', tagline: 'any suit', suits: 'any-suit', faceUpRows: [0, 0, 0, 0, 0] },
} as const satisfies Record<string, Rules>;

export type VariantId = keyof typeof VARIANTS;

export const VARIANT_IDS = Object.keys(VARIANTS) as readonly VariantId[];
export const DEFAULT_VARIANT: VariantId = 'yukon';

export function rulesOf(variant: VariantId): Rules {
  return VARIANTS[variant];
}

/** Reads a variant's name in any case, with or without the word "Solitaire". */
export function parseVariant(text: string): Outcome<VariantId> {
  const name = text.toLowerCase().replace('solitaire', '').trim();
  const variant = VARIANT_IDS.find((id) => id === name);
  return variant
    ? success(variant)
    : failure(`There is no variant called ${quote(text.trim())}. The variants are ${VARIANT_IDS.join(', ')}.`);
}
