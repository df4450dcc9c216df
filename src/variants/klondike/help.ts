import { t } from '@lingui/core/macro';
import type { VariantId } from '../../engine/variant';
import { type Help, USUAL } from '../shared/help';

export function klondikeHelp(id: VariantId): Help {
  const drawsThree = id === 'klondike-3';
  return {
    formOf: {
      game: t({ message: 'Klondike', context: 'in any of its forms' }),
      form: drawsThree ? t`Draw three` : t`Draw one`,
    },
    summary: t`The classic: build down in alternating colours, and draw from a stock.`,
    rules: [
      USUAL.buildFoundations(),
      t`A card lands on one that is one rank higher, of the other colour. A run moves together, and may be split anywhere.`,
      t`An empty column takes only a King.`,
      drawsThree
        ? t`Tap the stock to draw three cards. Only the waste’s top card plays. Turn the waste over as often as you like.`
        : t`Tap the stock to draw a card. Only the waste’s top card plays. Turn the waste over as often as you like.`,
      USUAL.takeBack(),
      USUAL.turnUp(),
    ],
    example: { group: ['9C', '8H', '7S'], host: 'TD', caption: t`The run from 9♣ lands on 10♦.` },
    tips: [
      t`Turn face-down cards before you play from the waste, the longest column first.`,
      t`Go through the stock once to see what it holds. It costs nothing.`,
      drawsThree
        ? t`Each card that you take from the waste changes which cards the next pass shows.`
        : t`Every stock card stays in reach, so leave it there until it helps to turn a card.`,
      t`Empty a column only when a King is ready for it.`,
      t`Keep the foundations level. A card that goes up early may be missed as a host.`,
    ],
  };
}
