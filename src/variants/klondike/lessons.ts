import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

export const KLONDIKE_LESSONS: readonly Lesson[] = [
  {
    id: 'klondike-stock',
    variant: 'klondike',
    title: msg`Draw what you need`,
    task: msg`7♠ needs a red Eight: tap the stock, put 8♥ on 9♣, then move 7♠ onto it.`,
    columns: ['QS', '5C/9C', '3S 4D/7S', '6D/4S', '8S/2H', '4H JD/QC', '6C 9H/TS'],
    otherPiles: { stock: ['KD', '2C', '8H'] },
    moves: ['S', '8H-2', '7S-2'],
    moral: msg`Play a stock card when it helps to turn a face-down one.`,
  },
  {
    id: 'klondike-3-order',
    variant: 'klondike-3',
    title: msg`Three at a time`,
    task: msg`Only the top card of three plays: draw, then move 8♥ onto 9♣ to get at the Ace beneath it.`,
    columns: ['QS', '5C/9C', '3S 4D/6S', '6D/4S', '8S/2H', '4H JD/QC', '6C 9H/TS'],
    otherPiles: { stock: ['KD', '2C', 'JS', '8H', 'AS', '7C'] },
    moves: ['S', '8H-2', 'AS-F'],
    moral: msg`Each card that you take also changes what the next pass shows.`,
  },
];
