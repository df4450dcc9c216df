import type { VariantId } from '../../engine/variant';
import { type Help, RUNS_LEAVE, TURN_UP } from '../shared/help';

export function spiderHelp(id: VariantId): Help {
  const hasOneSuit = id === 'spider-1';
  return {
    summary: 'Two decks, ten columns. Build runs from King to Ace, and they leave.',
    rules: [
      RUNS_LEAVE,
      'A card lands on one that is one rank higher, of any suit. An empty column takes any card.',
      'Only a run of one suit moves together.',
      'Tap the stock to deal a card on every column. It deals five times, and not while a column is empty.',
      TURN_UP,
    ],
    example: { group: ['9S', '8S', '7S'], host: hasOneSuit ? 'TS' : 'TH', caption: 'A run of spades lands on any 10.' },
    tips: [
      'Turn face-down cards, and empty a column as early as you can.',
      ...(hasOneSuit
        ? []
        : ['Build in suit where you can. Mix suits on high cards first, since nothing lands on an Ace.']),
      'Use an empty column to sort runs, and try to get it back.',
      'Tidy the table before you deal: the new row buries everything.',
    ],
  };
}
