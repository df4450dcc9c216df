import { plural, t } from '@lingui/core/macro';
import type { VariantId } from '../../engine/variant';
import { newGame } from '../../game/game';
import type { GameInPlay } from '../../game/ports/saves';
import { formatTime } from '../../game/records/clock';
import { improvementIn } from '../../game/records/improvement';
import { type Result, resultIdOf } from '../../game/records/results';
import { type Figures, figuresByVariant, latest, missedWins, unspoiled } from '../../game/records/statistics';
import { shownGame } from '../../game/state';
import { variantOf } from '../../variants';
import { dealName, shortVariantName, variantName } from '../../words/names';
import type { Dealing } from '../dealing';
import { el } from '../dom';
import type { Needs } from '../parts';
import { aside, closingButton, figureList, section } from './dialog';
import { improvementSection } from './improvement';
import { resultsChart, trendChart } from './statistics-charts';

interface Figure {
  readonly label: string;
  /** Its `data-stat`. */
  readonly name: string;
  readonly value: string | number | undefined;
  readonly unit?: string;
}

export interface ReportNeeds extends Needs<'store' | 'dealing'> {
  practise(kind: string): void;
}

const CHARTED_GAMES = 24;
const LISTED_DEALS = 8;

/** The game on the table in full, then a line for each other variant played. */
export function statisticsReport(
  { store, dealing, practise }: ReportNeeds,
  allResults: readonly Result[],
  inPlay: readonly GameInPlay[],
): HTMLElement[] {
  const { variant } = shownGame(store.state);
  const name = variantName(variantOf(variant));
  const results = unspoiled(allResults, inPlay);
  const liveIds = inPlay.map(({ id }) => resultIdOf(id));
  const byVariant = figuresByVariant(results, ...liveIds);
  const figures = byVariant.find(([id]) => id === variant)?.[1];
  const others = byVariant.filter(([id]) => id !== variant);
  const hasEnded = (result: Result): boolean =>
    result.variant === variant && (!liveIds.includes(result.id) || !!result.win);
  const recent = latest(results, CHARTED_GAMES, hasEnded).reverse();
  const improvement = improvementIn(results, variant);
  const missed = missedWins(results, LISTED_DEALS);
  const noGames =
    results.length > 0
      ? t`No ${name} games yet. A game counts from its first move.`
      : t`No games yet. A game counts from its first move.`;

  const sections = [
    figures ? inFull(variant, figures) : aside(noGames),
    recent.length > 0 && section(t`Recent results`, ...resultsChart(recent), describeUndecided(recent)),
    figures && figures.trend.length > 1 && section(t`Trend`, ...trendChart(figures.trend)),
    improvement && improvementSection(improvement, practise),
    others.length > 0 && section(t`Other games`, inBrief(others)),
    missed.length > 0 && section(t`Lost, but winnable`, retryList(dealing, missed)),
    results.some(({ verdict }) => verdict) &&
      aside(t`Whether a deal could be won is worked out by looking at its hidden cards.`),
  ];
  return sections.filter((one): one is HTMLElement => Boolean(one));
}

function stat({ name, value }: Figure): HTMLElement {
  return el('span', { 'data-stat': name }, `${value ?? '–'}`);
}

function timeOf(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : formatTime(ms);
}

function mainFigures({ played, won, bestTimeMs }: Figures): Figure[] {
  return [
    { label: t`Played`, name: 'played', value: played },
    { label: t`Won`, name: 'won', value: won },
    { label: t`Win rate`, name: 'win-rate', value: Math.round((100 * won) / played), unit: '%' },
    { label: t`Best time`, name: 'best-time', value: timeOf(bestTimeMs) },
  ];
}

/** Each is shown once it has something to say. */
function furtherFigures(figures: Figures): Figure[] {
  const { won, winnable, undecided, averageTimeMs, totalTimeMs } = figures;
  return [
    { label: t`Current streak`, name: 'streak', value: figures.streak },
    { label: t`Best streak`, name: 'best-streak', value: figures.bestStreak },
    { label: t`Won of winnable`, name: 'won-of-winnable', value: winnable ? `${won}/${winnable}` : undefined },
    { label: t`Undecided deals`, name: 'undecided', value: undecided },
    { label: t`Fewest moves`, name: 'fewest-moves', value: figures.fewestMoves },
    { label: t`No undo or hint`, name: 'unaided', value: figures.unaided },
    { label: t`Average time`, name: 'average-time', value: timeOf(averageTimeMs) },
    { label: t`Total time`, name: 'total-time', value: timeOf(totalTimeMs || undefined) },
    { label: t({ message: 'Won with help', context: 'a count of games' }), name: 'helped', value: figures.helped },
  ].filter(({ value }) => value);
}

function inFull(variant: VariantId, figures: Figures): HTMLElement {
  const shown = [...mainFigures(figures), ...furtherFigures(figures)];
  const list = figureList(shown.map((figure) => [figure.label, stat(figure), figure.unit]));
  const element = section(variantName(variantOf(variant)), list);
  element.dataset.variant = variant;
  return element;
}

function inBrief(others: readonly [VariantId, Figures][]): HTMLElement {
  const rows = others.map(([variant, figures]) => {
    const cells = mainFigures(figures).map((figure) => el('td', {}, stat(figure), figure.unit));
    const name = el('th', { scope: 'row' }, shortVariantName(variantOf(variant)));
    return el('tr', { 'data-variant': variant }, name, ...cells);
  });
  const headings = [t`Game`, t`Played`, t`Won`, t`Rate`, t`Best`].map((name) => el('th', { scope: 'col' }, name));
  return el('table', {}, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows));
}

function describeUndecided(recent: readonly Result[]): HTMLElement | false {
  const undecided = recent.filter(({ win, verdict }) => !win && verdict === 'unknown').length;
  const text = plural(undecided, {
    one: 'Of # lost deal, the coach could not tell whether it was you or the cards.',
    other: 'Of # lost deals, the coach could not tell whether it was you or the cards.',
  });
  return undecided > 0 && aside(text);
}

function retryList(dealing: Dealing, missed: readonly Result[]): HTMLElement {
  const retry = (result: Result): HTMLElement => {
    const deal = dealName(result);
    return closingButton({ label: t`Try ${deal} again`, icon: 'restart', run: () => dealing.open(newGame(result)) });
  };
  return el('div', { class: 'stack' }, ...missed.map(retry));
}
