import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

export const FREECELL_LESSONS: readonly Lesson[] = [
  {
    id: 'freecell-cell',
    variant: 'freecell',
    title: msg`Use a cell`,
    task: msg`A cell holds any one card: put K♠ in one, then send up the Ace that it covered.`,
    columns: ['5C 9C', '3S AH KS', '6D 4S', '8S 2C', '4H QC', '6C 7S', 'JD 9S', 'TD 4C'],
    moves: ['KS-A', 'AH-F'],
    moral: msg`A card is easy to put in a cell, and often hard to get out.`,
  },
  {
    id: 'freecell-room',
    variant: 'freecell',
    title: msg`Make room for a run`,
    task: msg`Three cards need two free cells to move: put 3♦ on 4♠, then move the run from 9♣ onto 10♥.`,
    columns: ['AC 9C 8H 7S', '3S TH', '6D 4S', '8S 2D', '4H QD', '6C 7C', 'JD 5S', 'TD 5C'],
    otherPiles: { cells: ['KH', '3D', 'KD', null] },
    moves: ['3D-3', '9C-2'],
    moral: msg`Each free cell lets one more card move, and each empty column doubles that.`,
  },
];
