import { counted, shortNameOf } from '../../engine/names';
import type { VariantId } from '../../engine/variant';
import { formatTime } from '../../game/records/clock';
import { type Result, resultIdOf } from '../../game/records/results';
import { type Figures, figuresByVariant, latest, missedWins } from '../../game/records/statistics';
import { shownGame } from '../../game/state';
import { dealLabel, variantOf } from '../../variants';
import type { Dealing } from '../dealing';
import { el } from '../dom';
import type { Needs } from '../needs';
import { aside, closingButton, figureList, section } from './dialog';
import { resultsChart, trendChart } from './statistics-charts';

interface Figure {
  readonly label: string;
  /** Its `data-stat`. */
  readonly name: string;
  readonly value: string | number | undefined;
  readonly unit?: string;
}

const CHARTED_GAMES = 24;
const LISTED_DEALS = 8;

/** The game on the table in full, then a line for each other variant played. */
export function statisticsReport(
  { store, dealing }: Needs<'store' | 'dealing'>,
  results: readonly Result[],
): HTMLElement[] {
  const { game } = store.state;
  const { variant } = shownGame(store.state);
  const currentId = resultIdOf(game.id);
  const byVariant = figuresByVariant(results, currentId);
  const figures = byVariant.find(([id]) => id === variant)?.[1];
  const others = byVariant.filter(([id]) => id !== variant);
  const hasEnded = (result: Result): boolean => result.variant === variant && (result.id !== currentId || !!result.win);
  const recent = latest(results, CHARTED_GAMES, hasEnded).reverse();
  const missed = missedWins(results, game, LISTED_DEALS);

  const sections = [
    figures
      ? inFull(variant, figures)
      : aside(
          `No ${results.length > 0 ? `${variantOf(variant).name} ` : ''}games yet. A game counts from its first move.`,
        ),
    recent.length > 0 && section('Recent results', ...resultsChart(recent), describeUndecided(recent)),
    figures && figures.trend.length > 1 && section('Trend', ...trendChart(figures.trend)),
    others.length > 0 && section('Other games', inBrief(others)),
    missed.length > 0 && section('Lost, but winnable', retryList(dealing, missed)),
    results.some(({ verdict }) => verdict) &&
      aside('Whether a deal could be won is worked out by looking at its hidden cards.'),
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
    { label: 'Played', name: 'played', value: played },
    { label: 'Won', name: 'won', value: won },
    { label: 'Win rate', name: 'win-rate', value: Math.round((100 * won) / played), unit: '%' },
    { label: 'Best time', name: 'best-time', value: timeOf(bestTimeMs) },
  ];
}

function furtherFigures(figures: Figures): Figure[] {
  const { won, helped, unaided, averageTimeMs, totalTimeMs, fewestMoves, streak, bestStreak, winnable } = figures;
  return [
    { label: 'Current streak', name: 'streak', value: streak },
    { label: 'Best streak', name: 'best-streak', value: bestStreak },
    { label: 'Fewest moves', name: 'fewest-moves', value: fewestMoves },
    { label: 'No undo or hint', name: 'unaided', value: unaided },
    { label: 'Won of winnable', name: 'won-of-winnable', value: winnable ? `${won}/${winnable}` : undefined },
    { label: 'Average time', name: 'average-time', value: timeOf(averageTimeMs) },
    { label: 'Total time', name: 'total-time', value: timeOf(totalTimeMs || undefined) },
    { label: 'Won with help', name: 'helped', value: helped },
  ];
}

/** Scripts read figures by `data-stat`, so those that are not shown stay in the DOM. */
function unshown(figures: readonly Figure[]): HTMLElement {
  return el('span', { hidden: true }, ...figures.flatMap((figure) => [stat(figure), ' ']));
}

/** A further figure is shown once it has something to say. */
function inFull(variant: VariantId, figures: Figures): HTMLElement {
  const further = furtherFigures(figures);
  const shown = [...mainFigures(figures), ...further.filter(({ value }) => value)];
  const list = figureList(shown.map((figure) => [figure.label, stat(figure), figure.unit]));
  const element = section(variantOf(variant).name, list, unshown(further.filter(({ value }) => !value)));
  element.dataset.variant = variant;
  return element;
}

function inBrief(others: readonly [VariantId, Figures][]): HTMLElement {
  const rows = others.map(([variant, figures]) => {
    const cells = mainFigures(figures).map((figure) => el('td', {}, stat(figure), figure.unit));
    cells.at(-1)?.append(unshown(furtherFigures(figures)));
    return el('tr', { 'data-variant': variant }, el('th', { scope: 'row' }, shortNameOf(variantOf(variant))), ...cells);
  });
  const headings = ['Game', 'Played', 'Won', 'Rate', 'Best'].map((name) => el('th', { scope: 'col' }, name));
  return el('table', {}, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows));
}

function describeUndecided(recent: readonly Result[]): HTMLElement | false {
  const undecided = recent.filter(({ win, verdict }) => !win && verdict === 'unknown').length;
  return (
    undecided > 0 &&
    aside(`Of ${counted(undecided, 'lost deal')}, the coach could not tell whether it was you or the cards.`)
  );
}

function retryList(dealing: Dealing, missed: readonly Result[]): HTMLElement {
  const retry = (result: Result): HTMLElement =>
    closingButton({
      label: `Try ${dealLabel(result)} again`,
      icon: 'restart',
      run: () => dealing.playAgain(result),
    });
  return el('div', { class: 'stack' }, ...missed.map(retry));
}
