import { cardOf, suitOf } from './card';
import { cardLabel } from './names';
import { type AnyPosition, type Move, topOfColumn } from './position';
import type { Fault } from './rules';
import { type Rules, rulesOf } from './variants';

const RANK_WORDS: Record<Rules['ranks'], string> = {
  down: 'one rank higher',
  'up-or-down': 'one rank higher or lower',
};

const SUIT_WORDS: Record<Rules['suits'], string> = {
  'other-colour': 'of the other colour',
  'same-suit': 'of the same suit',
  'other-suit': 'of any suit but its own',
  'any-suit': 'of any suit',
};

/** What a card lands on: "one rank higher, of the other colour". */
export function describeFit(rules: Rules): string {
  return `${RANK_WORDS[rules.ranks]}, ${SUIT_WORDS[rules.suits]}`;
}

/** Says in a sentence why a move is illegal. */
export function explainFault(position: AnyPosition, { card, to }: Move, fault: Fault): string {
  const label = cardLabel(card);
  switch (fault) {
    case 'face-down':
      return `${label} is face down.`;
    case 'no-such-column':
      return `There are only ${position.columns.length} columns.`;
    case 'already-there':
      return `${label} is already there.`;
    case 'covered':
      return `${label} has to be uncovered first.`;
    case 'one-way':
      return 'Foundations are one-way here. Undo takes the move back.';
    case 'not-next':
      return `That foundation needs ${cardLabel(cardOf(position.foundations[suitOf(card)] + 1, suitOf(card)))} next.`;
    case 'does-not-fit': {
      const host = to === 'F' ? undefined : topOfColumn(position, to);
      return `${label} needs a card ${describeFit(rulesOf(position.variant))}${host ? `, not ${cardLabel(host)}` : ''}.`;
    }
    case 'kings-only':
      return 'Only a King can fill an empty column.';
    case 'whole-column':
      return `${label} already starts a column.`;
  }
}
