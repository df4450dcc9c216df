import { counted } from '../../engine/names';
import type { VariantId } from '../../engine/variant';
import { formatTime } from '../../game/records/clock';
import { type Result, resultIdOf } from '../../game/records/results';
import { type Figures, figuresByVariant, latest, missedWins } from '../../game/records/statistics';
import { shownGame } from '../../game/state';
import type { Store } from '../../game/store';
import { variantOf } from '../../variants';
import type { Dealing } from '../dealing';
import { type Child, el } from '../dom';
import { aside, closingButton, figureList, section } from './dialog';
import { resultsChart, trendChart } from './statistics-charts';

interface Needs {
  readonly store: Store;
  readonly dealing: Dealing;
}

type Figure = [name: string, ...value: Child[]];

const CHARTED_GAMES = 24;
const LISTED_DEALS = 8;

/** The game on the table in full, then a line for each other variant played. */
export function statisticsReport({ store, dealing }: Needs, results: readonly Result[]): HTMLElement[] {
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

function stat(name: string, value: string | number): HTMLElement {
  return el('span', { 'data-stat': name }, `${value}`);
}

/** These four are a public interface, so every variant played has them. */
function mainFigures({ played, won, bestTimeMs }: Figures): Figure[] {
  return [
    ['Played', stat('played', played)],
    ['Won', stat('won', won)],
    ['Win rate', stat('win-rate', Math.round((100 * won) / played)), '%'],
    ['Best time', stat('best-time', bestTimeMs === undefined ? '–' : formatTime(bestTimeMs))],
  ];
}

function inFull(variant: VariantId, figures: Figures): HTMLElement {
  const { won, helped, unaided, averageTimeMs, totalTimeMs, fewestMoves, streak, bestStreak, winnable } = figures;
  const further: [label: string, name: string, value: string | number | undefined][] = [
    ['Current streak', 'streak', bestStreak && `${streak}`],
    ['Best streak', 'best-streak', bestStreak],
    ['Fewest moves', 'fewest-moves', fewestMoves],
    ['No undo or hint', 'unaided', unaided],
    ['Won of winnable', 'won-of-winnable', winnable && `${won}/${winnable}`],
    ['Average time', 'average-time', averageTimeMs && formatTime(averageTimeMs)],
    ['Total time', 'total-time', totalTimeMs && formatTime(totalTimeMs)],
    ['Won with help', 'helped', helped],
  ];
  // A figure appears once it has something to say.
  const earned = further.flatMap(([label, name, value]): Figure[] => (value ? [[label, stat(name, value)]] : []));
  const element = section(variantOf(variant).name, figureList([...mainFigures(figures), ...earned]));
  element.dataset.variant = variant;
  return element;
}

function inBrief(others: readonly [VariantId, Figures][]): HTMLElement {
  const rows = others.map(([variant, figures]) => {
    const { name, shortName = name } = variantOf(variant);
    const cells = mainFigures(figures).map(([, ...value]) => el('td', {}, ...value));
    return el('tr', { 'data-variant': variant }, el('th', { scope: 'row' }, shortName), ...cells);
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
      label: `Try ${variantOf(result.variant).name} #${result.seed} again`,
      icon: 'restart',
      run: () => dealing.playAgain(result),
    });
  return el('div', { class: 'stack' }, ...missed.map(retry));
}
