import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

export const SCORPION_LESSONS: readonly Lesson[] = [
  {
    id: 'scorpion-join',
    variant: 'scorpion',
    title: msg`Join the suit`,
    task: msg`Any card lifts, and lands on the next of its suit: move 4♥ off 10♣, then 9♣ onto 10♣.`,
    columns: ['5C/9C 2H KS', '3S/QC JC TC 4H', '6D/7S', '8S/TD', '2D 5H', '6C TS', 'JD QS'],
    moves: ['4H-5', '9C-2'],
    moral: msg`No single card goes up. Join a suit from King to Ace, and it leaves by itself.`,
  },
];
