import { describeFit } from '../../engine/refusal';
import { type Rules, rulesOf, VARIANT_IDS, type VariantId } from '../../engine/variants';

/** What a variant's row of data cannot say by itself. */
const NOTES: Partial<Record<VariantId, string>> = {
  ukrainian:
    'Other collections, such as PySolFC and Pretty Good Solitaire, give the name Ukrainian to a different game, built in suit with whole runs removed.',
  brisbane:
    'Brisbane has its own deal, with the face-up cards in rows across all seven columns. PySolFC’s lets any card into an empty column; this one keeps to Kings, as solitaire.gg does.',
};

export const CONTROLS = [
  'Drag a card to move it, or tap it to send it to the first place it fits. Tap it again for the next place.',
  'Hold a card still to light up the cards it could go on, and those that could go on it.',
  'A column too long to read gets a round button that spreads it out.',
  'Keys: N new game, U undo, R redo, H hint, ? help. On the table, Enter shows a cursor; arrow keys or 1 to 7 steer it, Enter picks up and puts down, F finds a card’s neighbours, and Escape cancels.',
];

function ruleSentences(rules: Rules): string[] {
  return [
    `A card lands on one that is ${describeFit(rules)}.`,
    `An empty column takes ${rules.emptyColumn === 'king' ? 'only a King' : 'any card'}.`,
    rules.takeBack ? 'A foundation’s top card may come back.' : 'Foundations are one-way, but Undo always works.',
  ];
}

export function describeRules(rules: Rules): string[] {
  return [
    'Build the four foundations by suit, from Ace to King, one uncovered card at a time.',
    'Lift any face-up card. All that lies on it comes along, in any order; only the lifted card has to fit.',
    ...ruleSentences(rules),
    'A face-down card turns up once nothing covers it. King and Ace are not neighbours.',
  ];
}

/** Each other variant, with the rules in which it differs from this one. */
export function describeRelatives(variant: VariantId): [name: string, differences: string][] {
  const own = ruleSentences(rulesOf(variant));
  return VARIANT_IDS.filter((other) => other !== variant).map((other) => {
    const differences = ruleSentences(rulesOf(other)).filter((sentence) => !own.includes(sentence));
    return [rulesOf(other).name, differences.join(' ')];
  });
}

export function noteOn(variant: VariantId): string | undefined {
  return NOTES[variant];
}

export function tipsFor(rules: Rules): string[] {
  const twoWay = [
    'A move is worth making if it turns a card, frees an Ace or clears a column.',
    'Build upward to park a card, not to make tidy runs.',
    'A low card on the table holds cards on both sides of its rank, so bank it late.',
  ];
  return [
    'Go for the face-down cards first.',
    'Plan with the whole group, not only the card you lift.',
    'Clear a column when a King is ready for it. The short ones on the left are easiest.',
    ...(rules.takeBack ? ['A foundation card can come back to unblock you.'] : []),
    ...(rules.ranks === 'up-or-down' ? twoWay : []),
    'Try a line, and undo it if it leads nowhere.',
    'Switch auto-move off to keep a card in play.',
    'A hint is advice, not a solution: it sees only what you see.',
  ];
}
