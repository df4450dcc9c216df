import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

export const FORTY_THIEVES_LESSONS: readonly Lesson[] = [
  {
    id: 'forty-thieves-gap',
    variant: 'forty-thieves',
    title: msg`Use an empty column`,
    task: msg`Cards move one at a time: park 8♣ in the gap, move 9♣ onto 10♣, then bring 8♣ after it.`,
    columns: ['AH 9C 8C', '', '5S TC', '2H 4S', '2S QD', '6D 8H', 'JS 6H', '8D 2D', '5H KS', '7S TD'],
    moves: ['8C1-2', '9C1-3', '8C2-3'],
    moral: msg`You freed an Ace, and still have the empty column.`,
  },
];
