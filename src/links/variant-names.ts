import type { BadLink } from '../engine/bad-link';
import { fullName, shortNameOf } from '../engine/names';
import { failure, type Outcome, success } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { VARIANT_IDS, VARIANTS } from '../variants';
import { plainText } from './plain-text';

/** Words that mean the same in the name of a game. An empty one adds nothing. */
const SAME_WORDS = new Map([
  ...Object.entries({ one: '1', two: '2', three: '3', four: '4', forty: '40' }),
  ...Object.entries({ patience: '', card: '', cards: '', suits: 'suit', colors: 'colours', turn: 'draw' }),
]);

/** Forms of a name in which its spaces (`Free Cell`), its numerals and its order (`2 suit Spider`) do not matter. */
function keysOf(name: string): string[] {
  const lowered = plainText(name).toLowerCase().replaceAll('solitaire', ' ');
  const words = lowered.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  const plain = words.map((word) => SAME_WORDS.get(word) ?? word);
  // Two words keep their order, or the end of "try this one: Spider" would be a name.
  return [words.join(''), plain.join(''), (plain.length > 2 ? plain.sort() : plain).join('')].filter(Boolean);
}

export type VariantParser = (text: string) => Outcome<VariantId, BadLink>;

/** Reads a variant's id, its English names as people write them, and its `otherNames`, as in another language. */
export function variantParser(otherNames: (id: VariantId) => readonly string[] = () => []): VariantParser {
  const byKey = new Map<string, VariantId>();
  for (const variant of VARIANTS) {
    const { id, name, aliases = [] } = variant;
    const names = [id, name, shortNameOf(variant), fullName(variant), ...aliases, ...otherNames(id)];
    for (const key of names.flatMap(keysOf)) byKey.set(key, id);
  }
  return (text) => {
    const [variant] = keysOf(text).flatMap((key) => byKey.get(key) ?? []);
    if (variant) return success(variant);
    // A list of them all would fill a phone's screen.
    const similar = VARIANT_IDS.filter((id) => text.trim().toLowerCase().startsWith(id.slice(0, 3)));
    return failure({ kind: 'no-variant', text: text.trim(), similar });
  };
}

export const parseVariant = variantParser();
