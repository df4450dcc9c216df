import { type Help, ONE_WAY } from '../shared/help';

export function canfieldHelp(): Help {
  return {
    summary: 'Four columns, a reserve of thirteen, and foundations that start at any rank.',
    rules: [
      'The first card dealt sets the base rank. Build the four foundations by suit from it, with Ace after King.',
      'A card lands on one that is one rank higher, of the other colour, and a King lands on an Ace. A run may be split anywhere.',
      'The reserve’s top card plays, and fills an empty column by itself. Once the reserve is out, any card may.',
      'Tap the stock to draw three cards. Only the waste’s top card plays. Turn the waste over as often as you like.',
      ONE_WAY,
    ],
    example: { group: ['KC', 'QH'], host: 'AD', caption: 'Ranks go round: K♣ lands on A♦.' },
    tips: [
      'The reserve comes first: most games are lost with cards still in it.',
      'Moving one whole column onto another takes a card off the reserve.',
      'Each card that you take from the waste changes which cards the next pass shows.',
      'Once the reserve is out, keep an empty column for the card that you need to get past.',
    ],
  };
}
