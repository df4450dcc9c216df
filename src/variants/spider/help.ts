import { t } from '@lingui/core/macro';
import type { VariantId } from '../../engine/variant';
import { type Help, USUAL } from '../shared/help';

export function spiderHelp(id: VariantId): Help {
  const hasOneSuit = id === 'spider-1';
  return {
    formOf: { game: t`Spider`, form: hasOneSuit ? t`One suit` : id === 'spider-2' ? t`Two suits` : t`Four suits` },
    summary: t`Two decks, ten columns. Build runs from King to Ace, and they leave.`,
    rules: [
      USUAL.runsLeave(),
      t`A card lands on one that is one rank higher, of any suit. An empty column takes any card.`,
      t`Only a run of one suit moves together.`,
      t`Tap the stock to deal a card on every column. It deals five times, and not while a column is empty.`,
      USUAL.turnUp(),
    ],
    example: {
      group: ['9S', '8S', '7S'],
      host: hasOneSuit ? 'TS' : 'TH',
      caption: t`A run of spades lands on any 10.`,
    },
    tips: [
      t`Turn face-down cards, and empty a column as early as you can.`,
      ...(hasOneSuit
        ? []
        : [t`Build in suit where you can. Mix suits on high cards first, since nothing lands on an Ace.`]),
      t`Use an empty column to sort runs, and try to get it back.`,
      t`Tidy the table before you deal: the new row buries everything.`,
    ],
  };
}
