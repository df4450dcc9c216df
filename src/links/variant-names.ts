import { fullName, shortNameOf } from '../engine/names';
import { failure, type Outcome, quote, success } from '../engine/outcome';
import type { Variant, VariantId } from '../engine/variant';
import { VARIANT_IDS, VARIANTS, variantOf } from '../variants';
import { plainText } from './plain-text';

/** Words that mean the same in the name of a game. An empty one adds nothing. */
const SAME_WORDS = new Map(
  Object.entries({
    patience: '',
    card: '',
    cards: '',
    one: '1',
    two: '2',
    three: '3',
    four: '4',
    forty: '40',
    suits: 'suit',
    colors: 'colours',
    turn: 'draw',
  }),
);

/** Forms of a name in which its spaces (`Free Cell`), its numerals and its order (`2 suit Spider`) do not matter. */
function keysOf(name: string): string[] {
  const words =
    plainText(name)
      .toLowerCase()
      .replaceAll('solitaire', ' ')
      .match(/\p{L}+|\d+/gu) ?? [];
  const plain = words.map((word) => SAME_WORDS.get(word) ?? word);
  // Two words keep their order, or the end of "try this one: Spider" would be a name.
  return [words.join(''), plain.join(''), (plain.length > 2 ? plain.sort() : plain).join('')];
}

/** In digits or in letters. */
export function isNumber(word: string): boolean {
  return /^\d+$/.test(SAME_WORDS.get(word.toLowerCase()) ?? word);
}

/** The number that tells a variant from its relatives: "two" in "Spider (two suits)". */
function numberIn(variant: Variant): string | undefined {
  return fullName(variant).split(/\W/).slice(1).find(isNumber);
}

function spellingsOf(variant: Variant): string[] {
  const { id, name, aliases = [], family } = variant;
  const number = numberIn(variant);
  return [id, name, shortNameOf(variant), fullName(variant), ...aliases, ...(number ? [`${family} ${number}`] : [])];
}

const BY_KEY = new Map(
  VARIANTS.flatMap((variant) =>
    spellingsOf(variant)
      .flatMap(keysOf)
      .map((key) => [key, variant.id] as const),
  ),
);

/** Reads a variant's id, or its name as people write it. */
export function parseVariant(text: string): Outcome<VariantId> {
  const variant = keysOf(text)
    .map((key) => BY_KEY.get(key))
    .find(Boolean);
  if (variant) return success(variant);
  // A list of them all would fill a phone's screen.
  const similar = VARIANT_IDS.filter((id) => text.trim().toLowerCase().startsWith(id.slice(0, 3)));
  const advice = similar.length > 0 ? ` Try ${similar.join(' or ')}.` : '';
  return failure(`There is no variant called ${quote(text.trim())}.${advice}`);
}

/** Whether a number beside the game's name could be part of it. */
export function hasNumberedForms(id: VariantId): boolean {
  return numberIn(variantOf(id)) !== undefined;
}
