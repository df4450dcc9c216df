import winRates from '../../../assets/win-rates.json';
import { type Card, DECK, isRed, rankOf, suitOf } from '../../engine/card';
import { cardLabel, withCommas } from '../../engine/names';
import { fits } from '../../engine/rules';
import { type Rules, rulesOf, type VariantId } from '../../engine/variants';
import type { App } from '../app';
import { el, withCards } from '../dom';
import { aside, closingButton, openDialog, paragraph, section } from './dialog';
import { CONTROLS, describeRelatives, describeRules, noteOn, tipsFor } from './help-words';

export function openHowToPlay({ store, dealing }: App): void {
  const { game, settings } = store.state;
  const { variant } = game;
  const rules = rulesOf(variant);
  const list = (items: readonly string[]): HTMLElement => el('ul', {}, ...items.map((item) => el('li', {}, item)));
  const relatives = describeRelatives(variant).map(([name, text]) => el('li', {}, el('b', {}, `${name}. `), text));
  const note = noteOn(variant);
  const offer = settings.deals === 'any' && winnableShare(variant) < 0.95;

  openDialog({
    title: 'How to play',
    body: [
      section(`${rules.name} rules`, list(describeRules(rules)), groupMovePicture(rules)),
      section('Controls', list(CONTROLS)),
      section('Tips', list(tipsFor(rules))),
      section(
        'Can every deal be won?',
        paragraph(describeOdds(variant)),
        offer && closingButton({ label: 'Deal only winnable games', run: () => dealing.dealWinnable() }),
      ),
      section('How its relatives differ', el('ul', {}, ...relatives), note && aside(note)),
    ],
  });
}

function winnableShare(variant: VariantId): number {
  return winRates.variants[variant].winnable / (winRates.to - winRates.from + 1);
}

function describeOdds(variant: VariantId): string {
  const deals = winRates.to - winRates.from + 1;
  const percent = (share: number): string => `${Number((100 * share).toFixed(share > 0.999 ? 2 : 1))}%`;
  return [
    `Some deals cannot be won. Of ${withCommas(deals)} ${rulesOf(variant).name} deals,`,
    `${percent(winnableShare(variant))} were proved winnable by a player who knows the hidden cards.`,
    `Following hints alone, with no undo, won ${percent(winRates.variants[variant].hintWins / deals)}.`,
  ].join(' ');
}

function groupMovePicture(rules: Rules): HTMLElement {
  const group: Card[] = ['9C', '2H', 'KS'];
  const host = DECK.filter((card) => rankOf(card) === 10 && fits(rules, '9C', card)).at(-1) as Card;
  const pile = (...cards: Card[]): HTMLElement =>
    el(
      'div',
      { class: 'pile' },
      ...cards.map((card) => el('span', { class: isRed(suitOf(card)) && 'red' }, cardLabel(card))),
    );
  const caption = `9♣ lands on ${cardLabel(host)}, and takes 2♥ and K♠ along.`;
  return el(
    'figure',
    { class: 'group-move' },
    el('div', { 'aria-hidden': 'true' }, pile(...group), pile(host), el('b', {}, '→'), pile(host, ...group)),
    el('figcaption', { class: 'aside' }, ...withCards(caption)),
  );
}
