// Has players other than the grader play fresh deals of each grade. See docs/deal-grades.md.

import { parseArgs } from 'node:util';
import { GRADES } from '../../src/engine/advice';
import { winsByHints } from '../../src/solver/advise';
import { findDeal } from '../../src/solver/deals/find-deal';
import { gradeOf } from '../../src/solver/deals/grade';
import { dealPosition } from '../../src/variants';
import { playGreedily } from './greedy-player';
import { cutsOf, gamesNamed, sum } from './measure';
import { tableHead, tableRow } from './table';

/** The cuts are measured on one run of deal numbers, and checked on another. */
const FIRST_DEAL = { cuts: 1_000_000, check: 2_000_000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '900' }, cuts: { type: 'boolean' } },
});
const games = await gamesNamed(positionals);

if (values.cuts) games.forEach(printCuts);
else {
  console.log(`Up to ${values.deals} winnable deals of each variant: Easy / Medium / Hard.\n`);
  console.log(tableHead(['Variant', 'Deals', 'Greedy player gets, %', 'Hint player wins, %']));
  games.forEach(printCheck);
}

function printCuts({ variant, solver }) {
  const eases = winnableDeals(solver, variant.id, FIRST_DEAL.cuts).map((start) => solver.ease(start));
  console.log(`'${variant.id}': [${cutsOf(eases).join(', ')}],`);
}

function printCheck({ variant, solver }) {
  const groups = GRADES.map(() => []);
  for (const start of winnableDeals(solver, variant.id, FIRST_DEAL.check)) {
    groups[GRADES.indexOf(gradeOf(solver, start))].push(start);
  }
  const players = [(start) => playGreedily(start).progress, (start) => winsByHints(solver, start)];
  const results = players.map((play) => play && groups.map((deals) => (100 * sum(deals.map(play))) / deals.length));
  const cells = results.map((shares) => shares?.map((share) => share.toFixed(1)).join(' / ') ?? '–');
  console.log(tableRow([variant.name, groups.map(({ length }) => length).join(' / '), ...cells]));
  // Together, since in some variants one player wins nothing, and in others hints win nearly everything.
  const [easy, medium, hard] = GRADES.map((_, grade) => sum(results.map((shares) => shares?.[grade] ?? 0)));
  if (easy > medium && medium > hard) return;
  console.error(`The grades of ${variant.id} are out of order.`);
  process.exitCode = 1;
}

function winnableDeals(solver, variant, first) {
  const count = Number(values.deals);
  const proved = solver.provedDeals?.[variant];
  let next = first;
  const nextWinnable = () => {
    const steps = findDeal(solver, variant, 'winnable', () => String(next++));
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  };
  const seeds = proved
    ? GRADES.flatMap((grade) => proved[grade].slice(0, count / GRADES.length))
    : Array.from({ length: count }, nextWinnable);
  return seeds.map((seed) => dealPosition({ variant, seed: String(seed) }));
}
