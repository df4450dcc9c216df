import { type Card, DECK, rankOf } from '../../engine/card';
import { cardLabel } from '../../engine/names';
import type { VariantId } from '../../engine/variant';
import { BUILD_FOUNDATIONS, type Help, ONE_WAY, TAKE_BACK, TURN_UP } from '../shared/help';
import { YUKON_RULES, type YukonRules } from './rules';

const NOTES: Record<VariantId, string> = {
  ukrainian:
    'Other collections, such as PySolFC and Pretty Good Solitaire, give the name Ukrainian to a different game, built in suit with whole runs removed.',
  brisbane:
    'Brisbane has its own deal, with the face-up cards in rows across all seven columns. PySolFC’s lets any card into an empty column; this one keeps to Kings, as solitaire.gg does.',
};

const TWO_WAY_TIPS = [
  'A move is worth making if it turns a card, frees an Ace or clears a column.',
  'Build upward to park a card, not to make tidy runs.',
  'A low card on the table holds cards on both sides of its rank, so bank it late.',
];

function ruleSentences({ building, gap, takeBack }: YukonRules): string[] {
  return [
    `A card lands on one that is ${building.words}.`,
    `An empty column takes ${gap === 'king' ? 'only a King' : 'any card'}.`,
    takeBack ? TAKE_BACK : ONE_WAY,
  ];
}

function tipsFor({ building, gap, takeBack }: YukonRules): string[] {
  // Built in suit, all that could land on a foundation card is up already.
  const takeBackHelps = takeBack && !building.fits('2C', '3C');
  const isTwoWay = DECK.some((card) => building.fits(card, 'AC'));
  return [
    'Go for the face-down cards first.',
    'Plan with the whole group, not only the card you lift.',
    `Clear a column${gap === 'king' ? ' when a King is ready for it' : ' early'}. The short ones on the left are easiest.`,
    ...(takeBackHelps ? ['A foundation card can come back to unblock you.'] : []),
    ...(isTwoWay ? TWO_WAY_TIPS : []),
    'Switch auto-move off to keep a card in play.',
  ];
}

export function yukonHelp(id: VariantId): Help {
  const rules = YUKON_RULES.find((row) => row.id === id) as YukonRules;
  const own = ruleSentences(rules);
  const differences = (other: YukonRules): string[] => ruleSentences(other).filter((line) => !own.includes(line));
  const host = DECK.filter((card) => rankOf(card) === 10 && rules.building.fits('9C', card)).at(-1) as Card;
  return {
    summary: 'No stock. Lift any face-up card, with all that lies on it.',
    rules: [
      BUILD_FOUNDATIONS,
      'Lift any face-up card. All that lies on it comes along, in any order; only the lifted card has to fit.',
      ...own,
      TURN_UP,
    ],
    example: { group: ['9C', '2H', 'KS'], host, caption: `9♣ lands on ${cardLabel(host)}, and takes 2♥ and K♠ along.` },
    tips: tipsFor(rules),
    relatives: YUKON_RULES.filter((other) => other !== rules).map((other) => [
      other.name,
      differences(other).join(' '),
    ]),
    note: NOTES[id],
  };
}
