// Yukon's solver beside the one that was released, which is built from the repository's history.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { solver } from '../../../src/solver/yukon';
import { dealsOf, quantile, sum, timed, timedSolve } from '../measure';
import { tableHead, tableRow } from '../table';
import { countVerdicts, VERDICT_NAMES } from './verdicts';

const RELEASE = '86d5842';
const FOLDER = '.scratch/released-solver';
const ENTRY = `export { dealPosition } from './src/engine/deal';
export { solveInSlices } from './src/solver/solve';
`;

/** Nothing, in a copy of the project that lacks the commit. */
async function buildRelease() {
  const archive = spawnSync('git', ['archive', RELEASE, 'src/engine', 'src/solver']);
  if (archive.status !== 0) return undefined;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], { input: archive.stdout });
  writeFileSync(`${FOLDER}/entry.ts`, ENTRY);
  const build = ['build', '--mode', 'cli', '--ssr', `${FOLDER}/entry.ts`, '--outDir', `${FOLDER}/built`, '-l', 'warn'];
  execFileSync('npx', ['vite', ...build]);
  return import(/* @vite-ignore */ pathToFileURL(resolve(FOLDER, 'built/entry.js')).href);
}

/** The two take each deal in turn, so that a busy spell slows both. */
export async function compareWithRelease({ from, to }) {
  const release = await buildRelease();
  if (!release) return console.log(`\nCommit ${RELEASE} is not in the history here, so the release is skipped.`);
  console.log(`\nDeals ${from} to ${to} beside the release, with 1 s of CPU time for each.\n`);
  console.log(tableHead(['Variant', 'Solver', ...VERDICT_NAMES, 'Median ms', 'Total s']));
  for (const variant of ['yukon', 'roslin']) {
    const results = { Released: [], 'This one': [] };
    dealsOf(variant, from, to).forEach((start, index) => {
      const seed = String(Number(from) + index);
      const theirs = timed(release.solveInSlices(release.dealPosition({ variant, seed }), {}));
      const ours = timedSolve(solver, start);
      const verdicts = [theirs.verdict, ours.verdict];
      if (verdicts.includes('winnable') && verdicts.includes('lost'))
        throw new Error(`They differ on ${variant} ${seed}.`);
      results.Released.push(theirs);
      results['This one'].push(ours);
    });
    for (const [name, solutions] of Object.entries(results)) {
      const times = solutions.map(({ ms }) => ms);
      const figures = [quantile(times, 0.5).toFixed(2), (sum(times) / 1000).toFixed(1)];
      console.log(tableRow([variant, name, ...countVerdicts(solutions), ...figures]));
    }
  }
}
