// Writes assets/first-deals.json: a few Easy deals of each variant, one of which opens a first visit.
import { writeFileSync } from 'node:fs';
import { findDeal } from '../../solver/deals/find-deal';
import { loadSolver } from '../../solver/load';
import { atOnce } from '../../util/slices';
import { VARIANTS } from '../../variants';

const DEALS_EACH = 4;

const lines: string[] = [];
for (const variant of VARIANTS) {
  const solver = await loadSolver(variant);
  let seed = 1000;
  const find = (): string => atOnce(findDeal(solver, variant.id, 'easy', () => String(++seed)));
  lines.push(`  "${variant.id}": [${Array.from({ length: DEALS_EACH }, find).join(', ')}]`);
}
writeFileSync('assets/first-deals.json', `{\n${lines.join(',\n')}\n}\n`);
