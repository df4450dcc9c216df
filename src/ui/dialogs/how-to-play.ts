import winRates from '../../../assets/win-rates.json';
import { type Card, isRed, suitOf } from '../../engine/card';
import { cardLabel, withCommas } from '../../engine/names';
import type { Variant, VariantId } from '../../engine/variant';
import { shownPosition } from '../../game/state';
import type { Store } from '../../game/store';
import { helpFor } from '../../variants/help';
import type { Help } from '../../variants/shared/help';
import type { Dealing } from '../dealing';
import { el, withCards } from '../dom';
import { describeControls } from './controls-help';
import { aside, closingButton, openDialog, paragraph, section } from './dialog';

interface Needs {
  readonly store: Store;
  readonly dealing: Dealing;
}

const GENERAL_TIPS = [
  'Try a line, and undo it if it leads nowhere.',
  'A hint is advice, not a solution: it sees only what you see.',
];

export function openHowToPlay({ store, dealing }: Needs): void {
  const { variant } = shownPosition(store.state);
  const { rules, example, tips, relatives, note } = helpFor(variant);
  const list = (items: readonly string[]): HTMLElement => el('ul', {}, ...items.map((item) => el('li', {}, item)));
  const differences = relatives?.map(([name, text]) => el('li', {}, el('b', {}, `${name}. `), text));
  const rates = (winRates.variants as Record<VariantId, Rates | undefined>)[variant.id];
  const offer = store.state.settings.deals === 'any' && rates && winnableShare(rates) < 0.95;

  openDialog({
    title: 'How to play',
    body: [
      section(`${variant.name} rules`, list(rules), examplePicture(example), note && aside(note)),
      section('Controls', list(describeControls(shownPosition(store.state), store.state.settings))),
      section('Tips', list([...tips, ...GENERAL_TIPS])),
      rates &&
        section(
          'Can every deal be won?',
          paragraph(describeOdds(variant, rates)),
          offer && closingButton({ label: 'Deal only winnable games', run: () => dealing.dealWinnable() }),
        ),
      differences && section('How its relatives differ', el('ul', {}, ...differences)),
    ],
  });
}

type Rates = typeof winRates.variants.yukon;

function winnableShare({ winnable }: Rates): number {
  return winnable / (winRates.to - winRates.from + 1);
}

function describeOdds(variant: Variant, rates: Rates): string {
  const deals = winRates.to - winRates.from + 1;
  const percent = (share: number): string => `${Number((100 * share).toFixed(share > 0.999 ? 2 : 1))}%`;
  return [
    `Some deals cannot be won. Of ${withCommas(deals)} ${variant.name} deals,`,
    `${percent(winnableShare(rates))} were proved winnable by a player who knows the hidden cards.`,
    `Following hints alone, with no undo, won ${percent(rates.hintWins / deals)}.`,
  ].join(' ');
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
