import { t } from '@lingui/core/macro';
import { type Help, USUAL } from '../shared/help';

export function freeCellHelp(): Help {
  return {
    summary: t`Every card is face up, and four cells give you room. Pure skill.`,
    rules: [
      USUAL.buildFoundations(),
      t`A card lands on one that is one rank higher, of the other colour. An empty column takes any card.`,
      t`Each of the four cells holds one card.`,
      t`A run moves together if there is room: one card more than there are free cells, doubled for each empty column that it does not go to.`,
      USUAL.oneWay(),
    ],
    example: { group: ['9C', '8H', '7S'], host: 'TD', caption: t`With two free cells, a run of three can move.` },
    tips: [
      t`Find the Aces and Twos, and plan how to dig them out before you move.`,
      t`Fill a cell only when you can see how its card comes out again.`,
      t`An empty column is worth more than a cell: it doubles the run that you can move.`,
      t`Build long runs on Kings and other high cards, where they block nothing.`,
    ],
    note: t`Deal numbers are those of Microsoft FreeCell.`,
  };
}
