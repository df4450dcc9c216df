import type { VariantId } from '../../engine/variant';
import { BUILD_FOUNDATIONS, type Help, TAKE_BACK, TURN_UP } from '../shared/help';

export function klondikeHelp(id: VariantId): Help {
  const drawsThree = id === 'klondike-3';
  return {
    summary: 'The classic: build down in alternating colours, and draw from a stock.',
    rules: [
      BUILD_FOUNDATIONS,
      'A card lands on one that is one rank higher, of the other colour. A run moves together, and may be split anywhere.',
      'An empty column takes only a King.',
      `Tap the stock to draw ${drawsThree ? 'three cards' : 'a card'}. Only the waste’s top card plays. Turn the waste over as often as you like.`,
      TAKE_BACK,
      TURN_UP,
    ],
    example: { group: ['9C', '8H', '7S'], host: 'TD', caption: 'The run from 9♣ lands on 10♦.' },
    tips: [
      'Turn face-down cards before you play from the waste, the longest column first.',
      'Go through the stock once to see what it holds. It costs nothing.',
      drawsThree
        ? 'Each card that you take from the waste changes which cards the next pass shows.'
        : 'Every stock card stays in reach, so leave it there until it helps to turn a card.',
      'Empty a column only when a King is ready for it.',
      'Keep the foundations level. A card that goes up early may be missed as a host.',
    ],
  };
}
