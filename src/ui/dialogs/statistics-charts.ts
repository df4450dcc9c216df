import { select, t } from '@lingui/core/macro';
import type { Result } from '../../game/records/results';
import { GAMES_PER_TREND_POINT } from '../../game/records/statistics';
import { el } from '../dom';
import { aside } from './dialog';

type Ending = 'won' | 'helped' | 'missed' | 'hopeless' | 'unknown';

function endingName(ending: Ending): string {
  return select(ending, {
    won: 'won',
    helped: 'won with help',
    missed: 'lost, but winnable',
    hopeless: 'could not be won',
    other: 'lost, undecided',
  });
}

function endingOf({ win, verdict }: Result): Ending {
  if (win) return win.helped ? 'helped' : 'won';
  return verdict === 'winnable' ? 'missed' : verdict === 'lost' ? 'hopeless' : 'unknown';
}

/** One bar a game, oldest first. Height and pattern carry the meaning as well as colour. */
export function resultsChart(results: readonly Result[]): HTMLElement[] {
  const endings = results.map(endingOf);
  const list = endings.map(endingName).join('; ');
  const label = t`Oldest first: ${list}`;
  const bar = (ending: string): HTMLElement => el('i', { class: `bar ${ending}` });
  const key = [...new Set(endings)].map((ending) => el('span', {}, bar(ending), endingName(ending)));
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
  const [games, list, last, before] = [GAMES_PER_TREND_POINT, wins.join(', '), wins.at(-1) ?? 0, wins.at(-2) ?? 0];
  const label = t`Wins in every ${games} games, oldest first: ${list}`;
  return [
    el('div', { class: 'chart trend', role: 'img', 'aria-label': label }, ...bars),
    aside(t`You won ${last} of your last ${games} games, and ${before} of those before.`),
  ];
}
