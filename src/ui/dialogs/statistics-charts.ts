import type { Result } from '../../game/records/results';
import { GAMES_PER_TREND_POINT } from '../../game/records/statistics';
import { el } from '../dom';
import { aside } from './dialog';

const ENDINGS = {
  won: 'won',
  helped: 'won with help',
  missed: 'lost, but winnable',
  hopeless: 'could not be won',
  unknown: 'lost, undecided',
};

function endingOf({ win, verdict }: Result): keyof typeof ENDINGS {
  if (win) return win.helped ? 'helped' : 'won';
  return verdict === 'winnable' ? 'missed' : verdict === 'lost' ? 'hopeless' : 'unknown';
}

/** One bar a game, oldest first. Height and pattern carry the meaning as well as colour. */
export function resultsChart(results: readonly Result[]): HTMLElement[] {
  const endings = results.map(endingOf);
  const label = `Oldest first: ${endings.map((ending) => ENDINGS[ending]).join('; ')}`;
  const bar = (ending: string): HTMLElement => el('i', { class: `bar ${ending}` });
  const key = [...new Set(endings)].map((ending) => el('span', {}, bar(ending), ENDINGS[ending]));
  return [
    el('div', { class: 'chart', role: 'img', 'aria-label': label }, ...endings.map(bar)),
    el('p', { class: 'aside key', 'aria-hidden': 'true' }, ...key),
  ];
}

/** One bar for the share won of every few games, oldest first. */
export function trendChart(shares: readonly number[]): HTMLElement[] {
  const wins = shares.map((share) => Math.round(share * GAMES_PER_TREND_POINT));
  const bars = shares.map((share) => {
    const bar = el('i', { class: 'bar' });
    bar.style.height = `max(2px, ${100 * share}%)`;
    return bar;
  });
  const label = `Wins in every ${GAMES_PER_TREND_POINT} games, oldest first: ${wins.join(', ')}`;
  return [
    el('div', { class: 'chart trend', role: 'img', 'aria-label': label }, ...bars),
    aside(`You won ${wins.at(-1)} of your last ${GAMES_PER_TREND_POINT} games, and ${wins.at(-2)} of those before.`),
  ];
}
