import { plural, t } from '@lingui/core/macro';
import { type Card, isRed, suitOf } from '../../engine/card';
import { cardLabel } from '../../engine/names';
import type { Variant } from '../../engine/variant';
import { shownPosition } from '../../game/state';
import { variantOf } from '../../variants';
import { helpFor } from '../../variants/help';
import type { Help } from '../../variants/shared/help';
import { type WinRates, winRatesOf } from '../../variants/win-rates';
import { formatShare, sentences } from '../../words/format';
import { variantName } from '../../words/names';
import { type Action, type Child, el, withCards } from '../dom';
import type { Needs } from '../parts';
import { describeControls } from './controls-help';
import { aside, closeDialogs, closingButton, openDialog, paragraph, section } from './dialog';

/** Where this share of the deals can be won, winnable deals are not worth offering. */
const NEARLY_ALL = 0.95;

export function openHowToPlay({ store, dealing }: Needs<'store' | 'dealing'>): void {
  const { variant } = shownPosition(store.state);
  const { tips, relatives } = helpFor(variant);
  const differences = relatives?.map(([id, text]) =>
    el('li', {}, el('b', {}, `${variantName(variantOf(id))}. `), text),
  );
  const rates = winRatesOf(variant.id);
  const offer = rates && rates.winnable / rates.deals < NEARLY_ALL && dealing.winnableOffer();

  const game = variantName(variant);
  const generalTips = [
    t`Try a line, and undo it if it leads nowhere.`,
    variant.stock?.isEndless
      ? t`A hint is advice, not a solution. It knows the order of the stock, which one pass shows you too, but no other hidden card.`
      : t`A hint is advice, not a solution: it knows only what you can see.`,
  ];

  openDialog({
    title: t`How to play`,
    body: [
      section(t`${game} rules`, ...rulesOf(variant)),
      section(t`Controls`, list(describeControls(shownPosition(store.state), store.state.settings))),
      section(t`Tips`, list([...tips, ...generalTips])),
      rates && section(t`Can every deal be won?`, paragraph(describeOdds(game, rates)), offer && closingButton(offer)),
      differences && section(t`How its relatives differ`, el('ul', {}, ...differences)),
    ],
  });
}

/** The rules of a game that has not been dealt yet. They stand over the gallery, which keeps its place. */
export function openRules(variant: Variant, play: Action): void {
  const game = variantName(variant);
  const run = (): void => {
    closeDialogs();
    play.run();
  };
  const actions = [{ ...play, look: 'primary', run } as const];
  openDialog({ title: t`${game} rules`, body: rulesOf(variant), actions, closeLabel: t`Back`, standsOver: true });
}

function rulesOf(variant: Variant): Child[] {
  const { rules, example, note } = helpFor(variant);
  return [list(rules), examplePicture(example), note && aside(note)];
}

function list(items: readonly string[]): HTMLElement {
  return el('ul', {}, ...items.map((item) => el('li', {}, item)));
}

function describeOdds(game: string, rates: WinRates): string {
  const percent = (share: number): string => formatShare(share, share > 0.999 ? 2 : 1);
  const { deals } = rates;
  const [winnable, unknown] = [percent(rates.winnable / deals), percent(rates.unknown / deals)];
  const won = percent(rates.hintWins / rates.hintDeals);
  return sentences(
    t`Of ${plural(deals, { one: `# ${game} deal`, other: `# ${game} deals` })}, ${winnable} were proved winnable by a player who knows every card.`,
    rates.unknown / deals >= 0.01 && t`The solver could not tell for ${unknown}.`,
    t`Following hints alone, with no undo, won ${won}.`,
  );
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
