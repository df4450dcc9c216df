import { select, t } from '@lingui/core/macro';
import { GRADES, type Grade } from '../../engine/advice';
import type { Variant } from '../../engine/variant';
import type { GameSummary } from '../../game/ports/saves';
import { type Figures, figuresByVariant } from '../../game/records/statistics';
import { DEFAULT_VARIANT, dealPosition, VARIANTS, variantOf } from '../../variants';
import { cutsOf } from '../../variants/grades';
import { helpFor } from '../../variants/help';
import { winRatesOf } from '../../variants/win-rates';
import { formatCount, formatShare, sentences } from '../../words/format';
import { variantName, variantTagline } from '../../words/names';
import type { Dealing } from '../dealing';
import { button, el } from '../dom';
import type { Needs } from '../parts';
import { aside, closingButton, openDialog } from './dialog';
import { openRules } from './how-to-play';
import { tablePicture } from './table-picture';

/** An entry for each family, with a line for each variant. The default one is last, as the player came for another. */
export async function openMoreGames({ store, saves, dealing }: Needs<'store' | 'saves' | 'dealing'>): Promise<void> {
  const [results, unfinished] = await Promise.all([saves.results(), saves.gamesToResume()]);
  const records = new Map(figuresByVariant(results, store.state.game.id));
  const home = variantOf(DEFAULT_VARIANT).family;
  const others = new Set(VARIANTS.map(({ family }) => family).filter((family) => family !== home));

  const entries = [...others, home].map((family) => {
    const forms = VARIANTS.filter((variant) => variant.family === family);
    const first = forms[0] as Variant;
    const { formOf, summary } = helpFor(first);
    const words = el('div', {}, el('h3', {}, formOf?.game ?? variantName(first)), el('p', {}, summary));
    const head = el('div', { class: 'about' }, tablePicture(dealPosition({ variant: first.id, seed: '1' })), words);
    const lines = forms.map((variant) =>
      el(
        'div',
        { class: 'form' },
        el(
          'div',
          {},
          forms.length > 1 && formHeading(variant),
          aside(describeRecord(variant, records.get(variant.id))),
        ),
        ...buttonsFor(
          variant,
          dealing,
          unfinished.find((game) => game.variant === variant.id),
        ),
      ),
    );
    return el('li', {}, head, ...lines);
  });
  openDialog({ title: t`More games`, className: 'gallery', body: [el('ul', {}, ...entries)] });
}

/** What sets a variant apart from the rest of its family. */
function formHeading(variant: Variant): HTMLElement {
  const tagline = variantTagline(variant);
  return el('p', {}, el('b', {}, helpFor(variant).formOf?.form ?? variantName(variant)), tagline && ` · ${tagline}`);
}

/** A game's difficulty is given as a figure, since Easy, Medium and Hard are the grades of its deals. */
function describeRecord({ id }: Variant, record: Figures | undefined): string {
  const rates = winRatesOf(id);
  const share = rates && formatShare(rates.hintWins / rates.hintDeals);
  const [won, played] = [formatCount(record?.won ?? 0), formatCount(record?.played ?? 0)];
  return sentences(share && t`Hints alone win ${share}.`, record && t`You won ${won} of ${played}.`);
}

function buttonsFor(variant: Variant, dealing: Dealing, unfinished: GameSummary | undefined): HTMLElement[] {
  const game = variantName(variant);
  const play = { label: t`Play`, run: () => dealing.newGame(variant.id) };
  const rules = button({ label: t`Rules`, look: 'quiet', run: () => openRules(variant, play) });
  const resume =
    unfinished && closingButton({ label: t`Resume`, look: 'primary', run: () => dealing.resume(unfinished.id) });
  const graded = (cutsOf(variant.id) ? GRADES : []).map((grade) => {
    const label = select(grade, { easy: 'Easy', medium: 'Medium', other: 'Hard' });
    return named(closingButton({ label, run: () => dealing.newGame(variant.id, grade) }), gradedDealName(grade, game));
  });
  return [
    named(rules, t`Rules of ${game}`),
    el(
      'div',
      { class: 'deals' },
      resume && named(resume, t`Resume ${game}`),
      named(closingButton({ ...play, look: resume ? undefined : 'primary' }), t`Play ${game}`),
      graded.length > 0 && el('div', { class: 'grades' }, ...graded),
    ),
  ];
}

function gradedDealName(grade: Grade, game: string): string {
  return select(grade, {
    easy: `Easy deal of ${game}`,
    medium: `Medium deal of ${game}`,
    other: `Hard deal of ${game}`,
  });
}

/** Every line has the same buttons, so a screen reader is told whose each is. */
function named(element: HTMLElement, name: string): HTMLElement {
  element.setAttribute('aria-label', name);
  return element;
}
