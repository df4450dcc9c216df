// Follows hints through a range of deals in each way that people do, beside a greedy player. See docs/hints.md.

import { parseArgs } from 'node:util';
import { hideUnknown } from '../../src/engine/position';
import { advise } from '../../src/solver/advise';
import { followHints, HABITS } from '../solver/support/follow-hints';
import { playGreedily } from './greedy-player';
import { dealsOf, gamesNamed, quantile, stopwatch, sum } from './measure';
import { tableHead, tableRow } from './table';

/** Following needs only the best plan. A hint with its alternatives costs more, so at most so many are timed. */
const MOST_TIMED = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '1000' },
    habit: { type: 'string', multiple: true, default: Object.keys(HABITS) },
  },
});

console.log(`Wins on deals ${values.from} to ${values.to}, and CPU milliseconds for a hint with its alternatives.\n`);
console.log(tableHead(['Variant', 'Greedy', ...values.habit, 'Losses proved stuck', 'Median', '99%', 'Slowest']));
for (const { variant, solver } of await gamesNamed(positionals)) {
  const deals = dealsOf(variant.id, values.from, values.to);
  console.log(tableRow([variant.name, countWins(deals.map(playGreedily)), ...measure(solver, deals)]));
}

function measure(solver, deals) {
  const asked = [];
  const games = values.habit.map((habit) =>
    deals.map((start, index) => {
      const { won, end, positions } = followHints(solver, start, HABITS[habit]);
      // Evenly through the games of the first habit, and through each game.
      const taken = habit === values.habit[0] ? Math.ceil(MOST_TIMED / deals.length) : 0;
      asked.push(...spreadThrough(positions, taken, index));
      return { won, stuck: !won && advise(solver, hideUnknown(end)).stuck };
    }),
  );
  const losses = games.flat().filter(({ won }) => !won);
  const proved = `${losses.filter(({ stuck }) => stuck).length} of ${losses.length}`;
  const times = asked.map((position) => timeHint(solver, position));
  return [...games.map(countWins), proved, ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2))];
}

function spreadThrough(items, count, offset) {
  const step = Math.ceil(items.length / count);
  return count === 0 ? [] : items.filter((_, at) => (at + offset) % step === 0);
}

function timeHint(solver, position) {
  const known = hideUnknown(position);
  const elapsed = stopwatch();
  advise(solver, known);
  return elapsed();
}

function countWins(games) {
  return sum(games.map(({ won }) => Number(won)));
}
