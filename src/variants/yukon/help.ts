import { t } from '@lingui/core/macro';
import { type Card, DECK, rankOf } from '../../engine/card';
import type { BuildingRule } from '../../engine/fault';
import { cardLabel } from '../../engine/names';
import type { VariantId } from '../../engine/variant';
import { type Help, USUAL } from '../shared/help';
import { YUKON_RULES, type YukonRules } from './rules';

function noteOn(id: VariantId): string | undefined {
  if (id === 'ukrainian') {
    return t`Other collections, such as PySolFC and Pretty Good Solitaire, give the name Ukrainian to a different game, built in suit with whole runs removed.`;
  }
  if (id !== 'brisbane') return undefined;
  return t`Brisbane has its own deal, with the face-up cards in rows across all seven columns. PySolFC’s lets any card into an empty column; this one keeps to Kings, as solitaire.gg does.`;
}

function describeBuilding({ ranks, suits }: BuildingRule): string {
  const isTwoWay = ranks === 'either-way';
  switch (suits) {
    case 'other-colour':
      return isTwoWay
        ? t`A card lands on one that is one rank higher or lower, of the other colour.`
        : t`A card lands on one that is one rank higher, of the other colour.`;
    case 'same-suit':
      return isTwoWay
        ? t`A card lands on one that is one rank higher or lower, of the same suit.`
        : t`A card lands on one that is one rank higher, of the same suit.`;
    case 'other-suit':
      return isTwoWay
        ? t`A card lands on one that is one rank higher or lower, of any suit but its own.`
        : t`A card lands on one that is one rank higher, of any suit but its own.`;
    case 'any-suit':
      return isTwoWay
        ? t`A card lands on one that is one rank higher or lower, of any suit.`
        : t`A card lands on one that is one rank higher, of any suit.`;
  }
}

function ruleSentences({ building, gap, takeBack }: YukonRules): string[] {
  return [
    describeBuilding(building.rule),
    gap === 'king' ? t`An empty column takes only a King.` : t`An empty column takes any card.`,
    takeBack ? USUAL.takeBack() : USUAL.oneWay(),
  ];
}

function tipsFor({ building, gap, takeBack }: YukonRules): string[] {
  // Built in suit, all that could land on a foundation card is up already.
  const takeBackHelps = takeBack && !building.fits('2C', '3C');
  const twoWayTips = [
    t`A move is worth making if it turns a card, frees an Ace or clears a column.`,
    t`Build upward to park a card, not to make tidy runs.`,
    t`A low card on the table holds cards on both sides of its rank, so bank it late.`,
  ];
  return [
    t`Go for the face-down cards first.`,
    t`Plan with the whole group, not only the card you lift.`,
    gap === 'king'
      ? t`Clear a column when a King is ready for it. The short ones on the left are easiest.`
      : t`Clear a column early. The short ones on the left are easiest.`,
    ...(takeBackHelps ? [t`A foundation card can come back to unblock you.`] : []),
    ...(building.rule.ranks === 'either-way' ? twoWayTips : []),
    t`Switch auto-move off to keep a card in play.`,
  ];
}

export function yukonHelp(id: VariantId): Help {
  const rules = YUKON_RULES.find((row) => row.id === id) as YukonRules;
  const own = ruleSentences(rules);
  const differences = (other: YukonRules): string[] => ruleSentences(other).filter((line) => !own.includes(line));
  const host = DECK.filter((card) => rankOf(card) === 10 && rules.building.fits('9C', card)).at(-1) as Card;
  const ten = cardLabel(host);
  return {
    summary: t`No stock. Lift any face-up card, with all that lies on it.`,
    rules: [
      USUAL.buildFoundations(),
      t`Lift any face-up card. All that lies on it comes along, in any order; only the lifted card has to fit.`,
      ...own,
      USUAL.turnUp(),
    ],
    example: { group: ['9C', '2H', 'KS'], host, caption: t`9♣ lands on ${ten}, and takes 2♥ and K♠ along.` },
    tips: tipsFor(rules),
    relatives: YUKON_RULES.filter((other) => other !== rules).map((other) => [other.id, differences(other).join(' ')]),
    note: noteOn(id),
  };
}
