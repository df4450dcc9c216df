import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

export const SPIDER_LESSONS: readonly Lesson[] = [
  {
    id: 'spider-1-run',
    variant: 'spider-1',
    title: msg`Finish a run`,
    task: msg`A run from King to Ace leaves the table: move the run from 6♠ onto 7♠.`,
    columns: [
      '3S/KS QS JS TS 9S 8S 7S',
      '9S/6S 5S 4S 3S 2S AS',
      '5S/QS',
      '8S/4S',
      '2S/TS',
      '6S/4S',
      'JS/QS',
      '8S/2S',
      '5S/TS',
      '7S/QS',
    ],
    moves: ['6S2-1'],
    moral: msg`Eight such runs win the game.`,
  },
  {
    id: 'spider-2-suit',
    variant: 'spider-2',
    title: msg`Build in suit`,
    task: msg`Both Eights take 7♥, but only a run of one suit moves together: put it on 8♥.`,
    columns: ['3S/8S', '9S/QH', '5S/7H', '2H/4S', '2S/TS', '6S/9H 8H', 'JS/QS', '8S/2S', '5H/4H', '7S/QH'],
    moves: ['7H3-6'],
    moral: msg`A card of another suit pins the run beneath it until you move it off again.`,
  },
  {
    id: 'spider-deal',
    variant: 'spider',
    title: msg`Fill the gaps, then deal`,
    task: msg`The stock does not deal while a column is empty: move K♦ into the gap, then tap the stock.`,
    columns: ['3S/8S', '', '5C 9H/KD', '2H/4C', '2S/TS', '6D/8H', 'JS/6C', '8C/2D', '5H/4H', '7S/TD'],
    otherPiles: { stock: ['AC', '3D', 'QH', '7C', '9D', 'JH', '5S', '3H', 'QC', '7D'] },
    moves: ['KD3-2', 'S'],
    moral: msg`A deal buries every run, so tidy the table first.`,
  },
];
