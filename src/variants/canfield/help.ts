import { t } from '@lingui/core/macro';
import { type Help, USUAL } from '../shared/help';

export function canfieldHelp(): Help {
  return {
    summary: t`Four columns, a reserve of thirteen, and foundations that start at any rank.`,
    rules: [
      t`The first card dealt sets the base rank. Build the four foundations by suit from it, with Ace after King.`,
      t`A card lands on one that is one rank higher, of the other colour, and a King lands on an Ace. A run may be split anywhere.`,
      t`The reserve’s top card plays, and fills an empty column by itself. Once the reserve is out, any card may.`,
      t`Tap the stock to draw three cards. Only the waste’s top card plays. Turn the waste over as often as you like.`,
      USUAL.oneWay(),
    ],
    example: { group: ['KC', 'QH'], host: 'AD', caption: t`Ranks go round: K♣ lands on A♦.` },
    tips: [
      t`The reserve comes first: most games are lost with cards still in it.`,
      t`Moving one whole column onto another takes a card off the reserve.`,
      t`Each card that you take from the waste changes which cards the next pass shows.`,
      t`Once the reserve is out, keep an empty column for the card that you need to get past.`,
    ],
  };
}
