// Times the solvers on a range of deals and beside their peers, and measures their memory. See docs/solver.md.

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { solveInSlices } from '../../src/solver/solve';
import { dealPosition } from '../../src/variants';
import { dealsOf, gamesNamed, quantile, timedSolve } from './measure';
import { compareWithFreecellSolver, compareWithKpat } from './solver/peers';
import { countVerdicts, VERDICT_NAMES } from './solver/verdicts';
import { tableHead, tableRow } from './table';

const HARDEST = [
  'yukon 2232',
  'alaska 3018',
  'klondike-3 54',
  'freecell 11982',
  'spider 1000034',
  'scorpion 515',
  'canfield 263',
  'forty-thieves 4',
];
/** What the page allows for Search longer. */
const LONGEST_SEARCH = { nodes: 2_000_000 };
const PARTS = {
  kpat: compareWithKpat,
  'freecell-solver': compareWithFreecellSolver,
  memory: measureMemory,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '1000' },
    grow: { type: 'string' },
  },
});

if (values.grow) await measureGrowth(values.grow);
else {
  const isAll = positionals.length === 0;
  const variants = positionals.filter((name) => !(name in PARTS));
  if (isAll || variants.length > 0) measureDeals(await gamesNamed(variants), values);
  for (const [name, part] of Object.entries(PARTS)) if (isAll || positionals.includes(name)) await part(values);
}

function measureDeals(games, { from, to }) {
  console.log(`Deals ${from} to ${to}, with 1 s of CPU time for each.\n`);
  console.log(tableHead(['Variant', ...VERDICT_NAMES, 'Median ms', 'Median line']));
  for (const { variant, solver } of games) {
    const results = dealsOf(variant.id, from, to).map((start) => timedSolve(solver, start));
    const lengths = results.map(({ line }) => line.length).filter((length) => length > 0);
    const times = results.map(({ ms }) => ms);
    const medians = [quantile(times, 0.5).toFixed(2), quantile(lengths, 0.5) ?? '–'];
    console.log(tableRow([variant.name, ...countVerdicts(results), ...medians]));
  }
}

/** Each in a process of its own. A child inherits the system's record of the peak, so it is sampled between slices. */
function measureMemory() {
  console.log(`\nHow far the process grows, garbage included, in a search of up to ${LONGEST_SEARCH.nodes} nodes.\n`);
  console.log(tableHead(['Deal', 'Verdict', 'Nodes', 'MB']));
  for (const deal of HARDEST) spawnSync(process.execPath, [process.argv[1], '--grow', deal], { stdio: 'inherit' });
}

async function measureGrowth(deal) {
  const [variant, seed] = deal.split(' ');
  const [{ solver }] = await gamesNamed([variant]);
  const before = process.memoryUsage.rss();
  const slices = solveInSlices(solver, dealPosition({ variant, seed }), LONGEST_SEARCH);
  let [slice, growth] = [undefined, 0];
  while (!slice?.done) {
    slice = slices.next();
    growth = Math.max(growth, process.memoryUsage.rss() - before);
  }
  const { verdict, nodes } = slice.value;
  console.log(tableRow([deal, verdict, nodes, (growth / 2 ** 20).toFixed(0)]));
}
