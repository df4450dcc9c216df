// Lists deals that are proved winnable, for variants in which New game cannot wait to find one. See docs/deal-grades.md.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GRADES } from '../../src/engine/advice';
import { isWon } from '../../src/engine/position';
import { gradeOf } from '../../src/solver/deals/grade';
import { solve } from '../../src/solver/solve';
import { dealPosition } from '../../src/variants';
import { play } from '../solver/support/lines';
import { cutsOf, gamesNamed } from './measure';

const FOLDER = 'assets/proved-deals';
const FIRST_DEAL = 1_000_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '600' }, nodes: { type: 'string' } },
});
if (positionals.length === 0) throw new Error('Name the variants, as in: npm run prove:deals -- forty-thieves');

for (const { variant, solver } of await gamesNamed(positionals)) {
  const proved = proveDeals(solver, variant.id);
  const cuts = cutsOf(proved.map(({ start }) => solver.ease(start)));
  const deals = Object.fromEntries(GRADES.map((grade) => [grade, []]));
  for (const { seed, start } of proved) deals[gradeOf({ ...solver, cuts: { [variant.id]: cuts } }, start)].push(seed);

  const file = `${FOLDER}/${variant.family}.json`;
  const old = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const lists = { cuts: { ...old.cuts, [variant.id]: cuts }, deals: { ...old.deals, [variant.id]: deals } };
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, `${JSON.stringify(lists)}\n`);
  console.log(`${variant.id}: ${proved.length} of ${proved.at(-1).seed - FIRST_DEAL + 1} deals, in ${file}`);
}

function proveDeals(solver, variant) {
  const proved = [];
  for (let seed = FIRST_DEAL; proved.length < Number(values.deals); seed++) {
    const start = dealPosition({ variant, seed: String(seed) });
    const { line } = solve(solver, start, { nodes: Number(values.nodes ?? solver.nodesPerDeal) });
    if (isWon(play(start, line))) proved.push({ seed, start });
  }
  return proved;
}
