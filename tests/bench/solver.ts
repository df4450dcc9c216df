// Times the solver on a range of deals, and beside KPat on KPat's own deals. See docs/solver.md.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseArgs } from 'node:util';
import { solve } from '../../src/solver/solve';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { tableHead, tableRow } from './table';

const BUDGET = { ms: 1000 };
const VERDICTS = ['winnable', 'lost', 'unknown'];
const KPAT_VERDICTS = { won: 'winnable', lost: 'lost', unknown: 'unknown' };
const HARDEST = ['yukon 64', 'yukon 3060', 'alaska 3018'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '1000' },
    grow: { type: 'string' },
  },
});
const parts = positionals.length > 0 || values.grow ? positionals : [...VARIANT_IDS, 'kpat', 'memory'];

const variants = VARIANT_IDS.filter((variant) => parts.includes(variant));
if (variants.length > 0) measureDeals(variants, Number(values.from), Number(values.to));
if (parts.includes('kpat')) compareWithKpat();
if (parts.includes('memory')) measureMemory();
if (values.grow) measureGrowth(values.grow);

function measureDeals(variants, from, to) {
  console.log(`Deals ${from} to ${to}, ${BUDGET.ms} ms each.\n`);
  console.log(tableHead(['Variant', 'Winnable', 'Lost', 'Unknown', 'Median ms', 'Median line']));
  for (const variant of variants) {
    const seeds = Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
    const results = seeds.map((seed) => timedSolve(dealPosition({ variant, seed })));
    const lengths = results.filter(({ line }) => line.length > 0).map(({ line }) => line.length);
    const ms = median(results.map(({ ms }) => ms)).toFixed(2);
    console.log(tableRow([rulesOf(variant).name, ...countVerdicts(results), ms, median(lengths)]));
  }
}

function compareWithKpat() {
  const lines = readFileSync('tests/fixtures/kpat-yukon.jsonl', 'utf8').trim().split('\n');
  const row = (name, results) => tableRow([name, ...countVerdicts(results), (totalMs(results) / 1000).toFixed(2)]);
  console.log(`\nKPat's Yukon deals 1 to ${lines.length}.\n`);
  console.log(tableHead(['Solver', 'Winnable', 'Lost', 'Unknown', 'Total s']));
  const ours = lines.map((line) => timedSolve(JSON.parse(line)));
  console.log(row('This one', ours));

  const folders = [...process.env.PATH.split(delimiter), '/usr/games'];
  const kpat = folders.map((folder) => join(folder, 'kpat')).find(existsSync);
  if (!kpat) return console.log('\nkpat is not installed, so the ratio is skipped.');
  const theirs = runKpat(kpat, lines.length);
  console.log(row('KPat', theirs));
  console.log(`\nThis solver took 1/${(totalMs(theirs) / totalMs(ours)).toFixed(0)} of KPat's time.`);
}

/** KPat times each deal itself, which leaves out its start-up. */
function runKpat(kpat, deals) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  const { stdout, stderr } = spawnSync(kpat, ['--solve', 'Yukon', '--start', '1', '--end', String(deals)], { env });
  const reports = [...`${stdout}${stderr}`.matchAll(/^\d+ (won|lost|unknown) \((\d+) ms\)/gm)];
  if (reports.length !== deals) throw new Error(`kpat reported ${reports.length} of ${deals} deals:\n${stderr}`);
  return reports.map(([, verdict, ms]) => ({ verdict: KPAT_VERDICTS[verdict], ms: Number(ms) }));
}

/** Each in a process of its own, with no budget, so that only a verdict or the memory limit ends the search. */
function measureMemory() {
  console.log('\nHow far the process grows, garbage included, in a search with no budget.\n');
  console.log(tableHead(['Deal', 'Verdict', 'Nodes', 'MB']));
  for (const deal of HARDEST) spawnSync(process.execPath, [process.argv[1], '--grow', deal], { stdio: 'inherit' });
}

function measureGrowth(deal) {
  const [variant, seed] = deal.split(' ');
  const before = process.memoryUsage.rss();
  const { verdict, nodes } = solve(dealPosition({ variant, seed }), {});
  const growth = process.resourceUsage().maxRSS * 1024 - before;
  console.log(tableRow([deal, verdict, nodes, (growth / 2 ** 20).toFixed(0)]));
}

function timedSolve(position) {
  const start = performance.now();
  return { ...solve(position, BUDGET), ms: performance.now() - start };
}

function countVerdicts(results) {
  return VERDICTS.map((name) => results.filter(({ verdict }) => verdict === name).length);
}

function totalMs(results) {
  return results.reduce((sum, { ms }) => sum + ms, 0);
}

function median(numbers) {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1];
}
