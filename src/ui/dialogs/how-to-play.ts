import { type Card, isRed, suitOf } from '../../engine/card';
import { cardLabel, withCommas } from '../../engine/names';
import type { Variant } from '../../engine/variant';
import { shownPosition } from '../../game/state';
import { helpFor } from '../../variants/help';
import type { Help } from '../../variants/shared/help';
import { type WinRates, winRatesOf } from '../../variants/win-rates';
import { el, withCards } from '../dom';
import type { Needs } from '../needs';
import { describeControls } from './controls-help';
import { aside, closingButton, openDialog, paragraph, section } from './dialog';

/** Where this share of the deals can be won, winnable deals are not worth offering. */
const NEARLY_ALL = 0.95;

const GENERAL_TIPS = [
  'Try a line, and undo it if it leads nowhere.',
  'A hint is advice, not a solution: it knows only what you can know.',
];

export function openHowToPlay({ store, dealing }: Needs<'store' | 'dealing'>): void {
  const { variant } = shownPosition(store.state);
  const { rules, example, tips, relatives, note } = helpFor(variant);
  const list = (items: readonly string[]): HTMLElement => el('ul', {}, ...items.map((item) => el('li', {}, item)));
  const differences = relatives?.map(([name, text]) => el('li', {}, el('b', {}, `${name}. `), text));
  const rates = winRatesOf(variant.id);
  const offer = rates && rates.winnable / rates.deals < NEARLY_ALL && dealing.winnableOffer();

  openDialog({
    title: 'How to play',
    body: [
      section(`${variant.name} rules`, list(rules), examplePicture(example), note && aside(note)),
      section('Controls', list(describeControls(shownPosition(store.state), store.state.settings))),
      section('Tips', list([...tips, ...GENERAL_TIPS])),
      rates &&
        section('Can every deal be won?', paragraph(describeOdds(variant, rates)), offer && closingButton(offer)),
      differences && section('How its relatives differ', el('ul', {}, ...differences)),
    ],
  });
}

function describeOdds({ name }: Variant, { deals, winnable, unknown, hintDeals, hintWins }: WinRates): string {
  const percent = (share: number): string => `${Number((100 * share).toFixed(share > 0.999 ? 2 : 1))}%`;
  return [
    `Of ${withCommas(deals)} ${name} deals, ${percent(winnable / deals)} were proved winnable by a player who knows every card.`,
    unknown / deals >= 0.01 && `The solver could not tell for ${percent(unknown / deals)}.`,
    `Following hints alone, with no undo, won ${percent(hintWins / hintDeals)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function examplePicture({ group, host, caption }: Help['example']): HTMLElement {
  const pile = (...cards: Card[]): HTMLElement =>
    el(
      'div',
      { class: 'pile' },
      ...cards.map((card) => el('span', { class: isRed(suitOf(card)) && 'red' }, cardLabel(card))),
    );
  return el(
    'figure',
    { class: 'group-move' },
    el('div', { 'aria-hidden': 'true' }, pile(...group), pile(host), el('b', {}, '→'), pile(host, ...group)),
    el('figcaption', { class: 'aside' }, ...withCards(caption)),
  );
}
