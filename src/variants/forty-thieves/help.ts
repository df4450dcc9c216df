import { t } from '@lingui/core/macro';
import { type Help, USUAL } from '../shared/help';

export function fortyThievesHelp(): Help {
  return {
    summary: t`Two decks, one card at a time, and one pass through the stock.`,
    rules: [
      t`Build eight foundations by suit, from Ace to King.`,
      t`One card moves at a time. It lands on one that is one rank higher, of the same suit.`,
      t`An empty column takes any card.`,
      t`Tap the stock to draw a card. Only the waste’s top card plays, and there is only one pass.`,
      USUAL.oneWay(),
    ],
    example: { group: ['9C'], host: 'TC', caption: t`The only card that 9♣ lands on is 10♣.` },
    tips: [
      t`Empty a column early. It holds a card while you move a run, one card at a time.`,
      t`Let high cards sink into the waste, and keep low ones in reach.`,
      t`Do not build on a card that covers a low one, unless you can move the run again.`,
      t`Every card has a twin. Dig for the one that is easier to reach.`,
    ],
  };
}
