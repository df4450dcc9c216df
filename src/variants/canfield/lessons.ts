import type { Lesson } from '../shared/lesson';

const BASE_SEVEN = { foundations: { C: 1, S: 0, H: 0, D: 0 }, base: 7 };

export const CANFIELD_LESSONS: readonly Lesson[] = [
  {
    id: 'canfield-base',
    variant: 'canfield',
    title: 'The base rank',
    task: 'The first card dealt was 7♣, so every foundation starts from a Seven: send 7♥ up.',
    columns: ['AS', '8S 7H', '4D', 'JC'],
    otherPiles: { ...BASE_SEVEN, reserve: ['2C', '9H', '4H'] },
    moves: ['7H-F'],
    moral: 'Foundations go up from the base rank, and round from King to Ace.',
  },
  {
    id: 'canfield-reserve',
    variant: 'canfield',
    title: 'Empty the reserve',
    task: 'Ranks go round here: move K♣ onto A♦, and the reserve fills the gap.',
    columns: ['KC', '2S AD', '4D', 'JC'],
    otherPiles: { ...BASE_SEVEN, reserve: ['2C', '9H', '4H'] },
    moves: ['KC-2'],
    moral: 'Most games are lost with cards still in the reserve, so go for it first.',
  },
];
