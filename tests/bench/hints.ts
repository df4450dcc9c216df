// Follows hints through a range of deals in each way that people do, and times each hint. See docs/hints.md.

import { parseArgs } from 'node:util';
import { advise } from '../../src/solver/advise';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { followHints, HABITS } from '../solver/yukon/hints/follow';
import { tableHead, tableRow } from './table';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '1000' },
    habit: { type: 'string', multiple: true, default: Object.keys(HABITS) },
  },
});
const [from, to] = [values.from, values.to].map(Number);

console.log(`Wins on deals ${from} to ${to}, and CPU milliseconds for a hint with its alternatives.\n`);
console.log(tableHead(['Variant', ...values.habit, 'Losses proved stuck', 'Median', '99%', 'Slowest']));
for (const variant of positionals.length > 0 ? positionals : VARIANT_IDS) {
  console.log(tableRow([rulesOf(variant).name, ...measure(variant)]));
}

function measure(variant) {
  const times = [];
  const wins = values.habit.map(() => 0);
  let [losses, proved] = [0, 0];
  for (let seed = from; seed <= to; seed++) {
    const ask = timedOnce(times);
    values.habit.forEach((habit, index) => {
      const { won, stuck } = followHints(dealPosition({ variant, seed: String(seed) }), HABITS[habit], ask);
      if (won) wins[index]++;
      else losses++;
      if (stuck) proved++;
    });
  }
  times.sort((a, b) => a - b);
  const quantile = (share) => times[Math.floor(share * (times.length - 1))].toFixed(2);
  return [...wins, `${proved} of ${losses}`, ...[0.5, 0.99, 1].map(quantile)];
}

/** `advise`, timed. The habits meet mostly the same positions, and each is asked about only once. */
function timedOnce(times) {
  const answers = new Map();
  return (position) => {
    const key = JSON.stringify(position);
    if (!answers.has(key)) {
      const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
      answers.set(key, advise(position));
      const [wall, { user, system }] = [performance.now() - start, process.cpuUsage(cpuBefore)];
      // Wall time counts other programs, and CPU time the compiler's threads, so the lesser is the truer.
      times.push(Math.min(wall, (user + system) / 1000));
    }
    return answers.get(key);
  };
}
