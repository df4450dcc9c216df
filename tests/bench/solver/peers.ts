// This solver beside other people's, in the same run.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { solver as freeCell } from '../../../src/solver/freecell';
import { solve } from '../../../src/solver/solve';
import { solver as yukon } from '../../../src/solver/yukon';
import { positionFromJson } from '../../../src/variants/from-json';
import { dealsOf, stopwatch, sum, timedSolve } from '../measure';
import { tableHead, tableRow } from '../table';
import { countVerdicts, VERDICT_NAMES } from './verdicts';

const KPAT_VERDICTS = { won: 'winnable', lost: 'lost', unknown: 'unknown' };
const FREECELL_DEALS = 1000;
const ROUNDS = 3;

const totalMs = (results) => sum(results.map(({ ms }) => ms));
const seconds = (ms) => (ms / 1000).toFixed(2);

function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function compareWithKpat() {
  const lines = readFileSync('tests/fixtures/kpat-yukon.jsonl', 'utf8').trim().split('\n');
  const row = (name, results) => tableRow([name, ...countVerdicts(results), seconds(totalMs(results))]);
  console.log(`\nKPat's Yukon deals 1 to ${lines.length}.\n`);
  console.log(tableHead(['Solver', ...VERDICT_NAMES, 'Total s']));
  const ours = lines.map((line) => timedSolve(yukon, positionFromJson(JSON.parse(line))));
  console.log(row('This one', ours));

  const kpat = findProgram('kpat');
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

/** The two take turns, so that a busy spell slows both. Our first round includes compiling the solver. */
export function compareWithFreecellSolver() {
  const program = findProgram('freecell-solver-range-parallel-solve');
  const deals = dealsOf('freecell', 1, FREECELL_DEALS);
  console.log(`\nFreeCell deals 1 to ${FREECELL_DEALS}, with shortened lines, beside Freecell Solver's -l lg.\n`);
  console.log(tableHead(['Round', ...VERDICT_NAMES, 'This solver, s', 'Freecell Solver, s', 'Ratio']));
  for (let round = 1; round <= ROUNDS; round++) {
    // One deal takes too little time to be worth reading the clock for.
    const elapsed = stopwatch();
    const ours = deals.map((start) => solve(freeCell, start, {}));
    const ms = elapsed();
    const theirs = program && runFreecellSolver(program);
    const beside = theirs ? [seconds(theirs), (ms / theirs).toFixed(1)] : ['–', '–'];
    console.log(tableRow([round, ...countVerdicts(ours), seconds(ms), ...beside]));
  }
  if (!program) console.log('\nfreecell-solver-bin is not installed, so the ratio is skipped.');
}

/** Its CPU milliseconds, which the last line of the shell's `times` gives. */
function runFreecellSolver(program) {
  const command = `"$0" 1 ${FREECELL_DEALS} ${FREECELL_DEALS} -l lg && times`;
  const { stdout, stderr, status } = spawnSync('sh', ['-c', command, program], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} failed:\n${stderr}`);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return 1000 * sum(times.map(([, minutes, secs]) => 60 * minutes + Number(secs)));
}
