import { msg } from '@lingui/core/macro';
import type { Lesson } from '../shared/lesson';

const BASE_SEVEN = { foundations: { C: 1, S: 0, H: 0, D: 0 }, base: 7 };

export const CANFIELD_LESSONS: readonly Lesson[] = [
  {
    id: 'canfield-base',
    variant: 'canfield',
    title: msg`The base rank`,
    task: msg`The first card dealt was 7♣, so every foundation starts from a Seven: send 7♥ up.`,
    columns: ['AS', '8S 7H', '4D', 'JC'],
    otherPiles: { ...BASE_SEVEN, reserve: ['2C', '9H', '4H'] },
    moves: ['7H-F'],
    moral: msg`Foundations go up from the base rank, and round from King to Ace.`,
  },
  {
    id: 'canfield-reserve',
    variant: 'canfield',
    title: msg`Empty the reserve`,
    task: msg`Ranks go round here: move K♣ onto A♦, and the reserve fills the gap.`,
    columns: ['KC', '2S AD', '4D', 'JC'],
    otherPiles: { ...BASE_SEVEN, reserve: ['2C', '9H', '4H'] },
    moves: ['KC-2'],
    moral: msg`Most games are lost with cards still in the reserve, so go for it first.`,
  },
];
