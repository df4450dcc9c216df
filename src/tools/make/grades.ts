// Grades winnable deals with the player as it now is. Writes the cuts, the deals that open a first visit, and the lists
// of proved deals. `npm run make -- grades [VARIANT...] [--deals 300] [--prove]`. See docs/deal-grades.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GRADES } from '../../engine/advice';
import { findDeal } from '../../solver/deals/find-deal';
import { gradeAt } from '../../solver/deals/grade';
import { loadSolver } from '../../solver/load';
import type { Solver } from '../../solver/solver';
import { atOnce } from '../../util/slices';
import { dealPosition, VARIANTS, variantOf } from '../../variants';

/** Past the deals that the benchmark checks the grades on. */
const FIRST_DEAL = 10_001;
const OPENING_DEALS = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '300' }, prove: { type: 'boolean' } },
});

/** A variant that is dealt from a list keeps it, unless asked to prove a new one. */
function winnableDeals(solver: Solver, variant: string): number[] {
  const listed = solver.provedDeals?.[variant];
  if (listed && !values.prove) return Object.values(listed).flat();
  let next = FIRST_DEAL;
  const find = (): string => atOnce(findDeal({ ...solver, provedDeals: {} }, variant, 'winnable', () => `${next++}`));
  return Array.from({ length: Number(values.deals) }, () => Number(find()));
}

function record(file: string, variant: string, value: unknown): void {
  const entries = Object.entries({ ...JSON.parse(readFileSync(file, 'utf8')), [variant]: value });
  writeFileSync(file, `{\n${entries.map(([id, each]) => `  "${id}": ${JSON.stringify(each)}`).join(',\n')}\n}\n`);
}

for (const variant of positionals.length > 0 ? positionals.map(variantOf) : VARIANTS) {
  const { id, family } = variant;
  const solver = await loadSolver(variant);
  const deals = winnableDeals(solver, id)
    .map((seed) => ({ seed, ease: atOnce(solver.player.ease(dealPosition({ variant: id, seed: String(seed) }))) }))
    .sort((a, b) => b.ease - a.ease);
  const cuts = [2, 1].map((thirds) => Number(deals[Math.floor((thirds * deals.length) / 3)]?.ease.toPrecision(4)));
  const seedsOf = (grade: string): number[] =>
    deals.filter(({ ease }) => gradeAt(ease, cuts) === grade).map(({ seed }) => seed);

  record('assets/grade-cuts.json', id, cuts);
  record('assets/first-deals.json', id, seedsOf('easy').slice(0, OPENING_DEALS));
  if (solver.provedDeals?.[id]) {
    record(
      `assets/proved-deals/${family}.json`,
      id,
      Object.fromEntries(GRADES.map((grade) => [grade, seedsOf(grade)])),
    );
  }
  console.log(`${id}: ${deals.length} deals, cut at ${cuts.join(' and ')}`);
}
