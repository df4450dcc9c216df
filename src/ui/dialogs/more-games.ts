import { withCommas } from '../../engine/names';
import type { Variant } from '../../engine/variant';
import type { GameSummary } from '../../game/ports/saves';
import { type Figures, figuresByVariant } from '../../game/records/statistics';
import { DEFAULT_VARIANT, dealPosition, VARIANTS, variantOf } from '../../variants';
import { helpFor } from '../../variants/help';
import { winRatesOf } from '../../variants/win-rates';
import type { Dealing } from '../dealing';
import { type Action, el } from '../dom';
import type { Needs } from '../needs';
import { aside, closingButton, openDialog } from './dialog';
import { tablePicture } from './table-picture';

/** How hard a game is, by the least share of its deals that following hints wins. */
const DIFFICULTIES = [
  [0.85, 'Easy'],
  [0.5, 'Medium'],
  [0.2, 'Hard'],
  [0, 'Very hard'],
] as const;

/** An entry for each family, with a line for each variant. The default one is last, as the player came for another. */
export async function openMoreGames({ store, saves, dealing }: Needs<'store' | 'saves' | 'dealing'>): Promise<void> {
  const [results, recent] = await Promise.all([saves.results(), saves.recentGames()]);
  const records = new Map(figuresByVariant(results, store.state.game.id));
  const line = (variant: Variant, hasSiblings: boolean): HTMLElement => {
    const unfinished = recent.find((game) => game.variant === variant.id && !game.win);
    return formLine(dealing, variant, hasSiblings, records.get(variant.id), unfinished);
  };

  const home = variantOf(DEFAULT_VARIANT).family;
  const families = [...new Set(VARIANTS.map(({ family }) => family))].filter((family) => family !== home);
  const cards = [...families, home].map((family) => {
    const forms = VARIANTS.filter((variant) => variant.family === family);
    const first = forms[0] as Variant;
    const words = el('div', {}, el('h3', {}, splitName(first).game), el('p', {}, helpFor(first).summary));
    const head = el('div', { class: 'about' }, tablePicture(dealPosition({ variant: first.id, seed: '1' })), words);
    return el('li', {}, head, ...forms.map((variant) => line(variant, forms.length > 1)));
  });
  openDialog({ title: 'More games', className: 'gallery', body: [el('ul', {}, ...cards)] });
}

/** "Spider (two suits)" is the form "Two suits" of the game "Spider". */
function splitName({ name }: Variant): { game: string; form: string } {
  const [game = name, form = game] = name.split(/ \(|\)/);
  return { game, form: form.charAt(0).toUpperCase() + form.slice(1) };
}

function formLine(
  dealing: Dealing,
  variant: Variant,
  hasSiblings: boolean,
  record?: Figures,
  unfinished?: GameSummary,
): HTMLElement {
  const rates = winRatesOf(variant.id);
  const facts = [
    rates && DIFFICULTIES.find(([least]) => rates.hintWins / rates.hintDeals >= least)?.[1],
    record ? `won ${withCommas(record.won)} of ${withCommas(record.played)}` : 'not played yet',
  ];
  const named = (action: Action): HTMLElement => {
    const element = closingButton(action);
    element.setAttribute('aria-label', `${action.label} ${variant.name}`);
    return element;
  };
  return el(
    'div',
    { class: 'form' },
    el('div', {}, hasSiblings && el('b', {}, splitName(variant).form), aside(facts.filter(Boolean).join(' · '))),
    named({ label: 'Play', look: unfinished ? undefined : 'primary', run: () => dealing.newGame(variant.id) }),
    unfinished && named({ label: 'Resume', look: 'primary', run: () => dealing.resume(unfinished.id) }),
  );
}
