import type { VariantId } from '../../engine/variant';
import { formatTime } from '../../game/records/clock';
import { type Result, resultIdOf } from '../../game/records/results';
import { type Figures, figuresByVariant, latest, missedWins } from '../../game/records/statistics';
import type { Store } from '../../game/store';
import { variantOf } from '../../variants';
import type { Dealing } from '../dealing';
import { el } from '../dom';
import { aside, closingButton, figureList, section } from './dialog';

interface Needs {
  readonly store: Store;
  readonly dealing: Dealing;
}

const CHARTED_GAMES = 24;
const LISTED_DEALS = 8;

const OUTCOMES = {
  won: 'won',
  helped: 'won with help',
  missed: 'lost, but winnable',
  hopeless: 'could not be won',
  unknown: 'lost, undecided',
};

/** The Statistics dialog's figures, chart and list. */
export function statisticsReport(needs: Needs, results: readonly Result[]): HTMLElement[] {
  const { game } = needs.store.state;
  if (results.length === 0) return [aside('No games yet. A game counts from its first move.')];
  const currentId = resultIdOf(game.id);
  const byVariant = figuresByVariant(results, currentId);
  byVariant.sort(([a], [b]) => Number(b === game.variant) - Number(a === game.variant));

  const recent = latest(results, CHARTED_GAMES, ({ id, win }) => id !== currentId || win !== undefined).reverse();
  const missed = missedWins(results, game, LISTED_DEALS);
  return [
    ...byVariant.map(([variant, figures]) => variantFigures(variant, figures)),
    ...(recent.length > 0 ? [section('Recent results', ...chart(recent))] : []),
    ...(missed.length > 0 ? [section('Lost, but winnable', retryList(needs, missed))] : []),
    aside('Whether a deal could be won is worked out by looking at its hidden cards.'),
  ];
}

function variantFigures(variant: VariantId, figures: Figures): HTMLElement {
  const { played, won, helped, bestTimeMs, fewestMoves, streak, bestStreak, winnable } = figures;
  const stat = (name: string, value: string | number = '–'): HTMLElement =>
    el('span', { 'data-stat': name }, `${value}`);
  const element = section(
    variantOf(variant).name,
    figureList([
      ['Played', stat('played', played)],
      ['Won', stat('won', won)],
      ['Win rate', stat('win-rate', Math.round((100 * won) / played)), '%'],
      ['Won of winnable', stat('won-of-winnable', `${won}/${winnable}`)],
      ['Best time', stat('best-time', bestTimeMs === undefined ? undefined : formatTime(bestTimeMs))],
      ['Fewest moves', stat('fewest-moves', fewestMoves)],
      ['Current streak', stat('streak', streak)],
      ['Best streak', stat('best-streak', bestStreak)],
    ]),
    helped > 0 && aside(stat('helped', helped), ' won with help.'),
  );
  element.dataset.variant = variant;
  return element;
}

function outcomeOf({ win, verdict }: Result): keyof typeof OUTCOMES {
  if (win) return win.helped ? 'helped' : 'won';
  return verdict === 'winnable' ? 'missed' : verdict === 'lost' ? 'hopeless' : 'unknown';
}

/** One bar a game, oldest first. Height and pattern carry the meaning as well as colour. */
function chart(results: readonly Result[]): HTMLElement[] {
  const outcomes = results.map(outcomeOf);
  const label = `Oldest first: ${outcomes.map((outcome) => OUTCOMES[outcome]).join('; ')}`;
  const bar = (outcome: string): HTMLElement => el('i', { class: `bar ${outcome}` });
  const key = [...new Set(outcomes)].map((outcome) => el('span', {}, bar(outcome), OUTCOMES[outcome]));
  return [
    el('div', { class: 'chart', role: 'img', 'aria-label': label }, ...outcomes.map(bar)),
    el('p', { class: 'aside key', 'aria-hidden': 'true' }, ...key),
  ];
}

function retryList({ dealing }: Needs, missed: readonly Result[]): HTMLElement {
  const retry = (result: Result): HTMLElement =>
    closingButton({
      label: `Try ${variantOf(result.variant).name} #${result.seed} again`,
      icon: 'restart',
      run: () => dealing.playAgain(result),
    });
  return el('div', { class: 'stack' }, ...missed.map(retry));
}
