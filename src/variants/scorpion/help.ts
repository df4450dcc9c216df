import { t } from '@lingui/core/macro';
import { type Help, USUAL } from '../shared/help';

export function scorpionHelp(): Help {
  return {
    summary: t`Lift any card as in Yukon, and build whole runs as in Spider.`,
    rules: [
      USUAL.runsLeave(),
      t`Lift any face-up card. All that lies on it comes along, in any order; only the lifted card has to fit.`,
      t`A card lands on one that is one rank higher, of the same suit. An empty column takes only a King.`,
      t`Tap the stock, once and at any time, to deal its three cards on the first three columns.`,
      USUAL.turnUp(),
    ],
    example: { group: ['9C', '2H', 'KS'], host: 'TC', caption: t`9♣ lands on 10♣, and takes 2♥ and K♠ along.` },
    tips: [
      t`Go for the face-down cards first.`,
      t`Nothing lands on an Ace, so a group that ends in one closes its new column.`,
      t`Never move a card so that the one it needs next ends up on top of it.`,
      t`Keep the stock until you are stuck.`,
    ],
  };
}
