// Writes assets/proved-deals/: winnable deals of variants in which New game cannot wait to find one.
// `npm run make -- proved-deals VARIANT... [--deals 600] [--nodes N]`. See docs/deal-grades.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GRADES } from '../../engine/advice';
import type { Position } from '../../engine/position';
import { gradeOf } from '../../solver/deals/grade';
import { loadSolver } from '../../solver/load';
import { solve } from '../../solver/solve';
import type { Solver } from '../../solver/solver';
import { dealPosition, variantOf } from '../../variants';

const FIRST_DEAL = 1_000_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '600' }, nodes: { type: 'string' } },
});
if (positionals.length === 0) throw new Error('Name the variants, as in: npm run make -- proved-deals forty-thieves');

function proveDeals(solver: Solver, variant: string): { seed: number; start: Position }[] {
  const proved = [];
  for (let seed = FIRST_DEAL; proved.length < Number(values.deals); seed++) {
    const start = dealPosition({ variant, seed: String(seed) });
    const { verdict } = solve(solver, start, { nodes: Number(values.nodes ?? solver.nodesPerDeal) });
    if (verdict === 'winnable') proved.push({ seed, start });
  }
  return proved;
}

for (const variant of positionals.map(variantOf)) {
  const solver = await loadSolver(variant);
  const proved = proveDeals(solver, variant.id);
  const eases = proved.map(({ start }) => solver.ease(start)).sort((a, b) => a - b);
  const cutAt = (share: number): number => Number(eases[Math.floor(share * eases.length)]?.toPrecision(3));
  const cuts = { [variant.id]: [cutAt(1 / 3), cutAt(2 / 3)] as const };
  const seedsOf = (grade: string): number[] =>
    proved.filter(({ start }) => gradeOf({ ...solver, cuts }, start) === grade).map(({ seed }) => seed);
  const deals = { [variant.id]: Object.fromEntries(GRADES.map((grade) => [grade, seedsOf(grade)])) };

  const file = `assets/proved-deals/${variant.family}.json`;
  const old = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  writeFileSync(file, `${JSON.stringify({ cuts: { ...old.cuts, ...cuts }, deals: { ...old.deals, ...deals } })}\n`);
  console.log(`${variant.id}: ${proved.length} deals, in ${file}`);
}
