// Has players other than the grader play fresh deals of each grade. See docs/deal-grades.md.

import { parseArgs } from 'node:util';
import { GRADES } from '../../src/engine/advice';
import { hideFaceDown } from '../../src/engine/position';
import { applyMove, foundationMoves } from '../../src/engine/rules';
import { winsByHints } from '../../src/solver/advise';
import { findDeal } from '../../src/solver/deals/find-deal';
import { gradeOf } from '../../src/solver/deals/grade';
import { Board } from '../../src/solver/yukon/board';
import { easeOf } from '../../src/solver/yukon/ease';
import { Lookahead } from '../../src/solver/yukon/hints/lookahead';
import { sourceOf, turnsUp } from '../../src/solver/yukon/packed-move';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { tableHead, tableRow } from './table';

/** The cuts are measured on one run of deal numbers, and checked on another. */
const FIRST_DEAL = { cuts: 1_000_000, check: 2_000_000 };
const FORESIGHT = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '900' }, cuts: { type: 'boolean' } },
});
const variants = positionals.length > 0 ? positionals : VARIANT_IDS;

if (values.cuts) variants.forEach(printCuts);
else {
  console.log(`Wins on ${values.deals} winnable deals of each variant: Easy / Medium / Hard.\n`);
  console.log(tableHead(['Variant', 'Deals', 'Planner wins, %', 'Hint player wins, %']));
  variants.forEach(printCheck);
}

function printCuts(variant) {
  const eases = winnableDeals(variant, FIRST_DEAL.cuts)
    .map(easeOf)
    .sort((a, b) => a - b);
  const cuts = [1, 2].map((thirds) => Number(eases[Math.floor((thirds * eases.length) / 3)].toFixed(3)));
  console.log(`${variant}: [${cuts.join(', ')}],`);
}

function printCheck(variant) {
  const groups = GRADES.map(() => []);
  for (const start of winnableDeals(variant, FIRST_DEAL.check)) groups[GRADES.indexOf(gradeOf(start))].push(start);
  const [planner, hints] = [winsByPlanning, winsByHints].map((wins) =>
    groups.map((deals) => (100 * deals.filter(wins).length) / deals.length),
  );
  const percents = (shares) => shares.map((share) => share.toFixed(1)).join(' / ');
  const sizes = groups.map(({ length }) => length).join(' / ');
  console.log(tableRow([rulesOf(variant).name, sizes, percents(planner), percents(hints)]));
  // Together, since in some variants the planner wins nothing, and in others hints win nearly everything.
  const [easy, medium, hard] = planner.map((share, grade) => share + hints[grade]);
  if (easy > medium && medium > hard) return;
  console.error(`The grades of ${variant} are out of order.`);
  process.exitCode = 1;
}

function winnableDeals(variant, first) {
  let next = first;
  return Array.from({ length: Number(values.deals) }, () => {
    const steps = findDeal(variant, 'winnable', () => String(next++));
    let step = steps.next();
    while (!step.done) step = steps.next();
    return dealPosition({ variant, seed: step.value });
  });
}

/** Looks a little ahead for a turn-up, and failing that plays to a foundation. Hints finish a table that is all face up. */
function winsByPlanning(start) {
  let position = start;
  while (countFaceDown(position) > 0) {
    const plan = nearestTurnUp(hideFaceDown(position)) ?? foundationMoves(position).slice(0, 1);
    if (plan.length === 0) return false;
    position = plan.reduce(applyMove, position);
  }
  return winsByHints(position);
}

/** Among the shortest ways, the one that opens the deepest pile. */
function nearestTurnUp(position) {
  const board = new Board(position);
  let best = null;
  const lookahead = new Lookahead(board, (node, move) => {
    if (!turnsUp(move)) return true;
    const depth = board.downs[sourceOf(move)];
    if (!best || depth > best.depth) best = { node, depth };
    return false;
  });
  while (!best && lookahead.depth < FORESIGHT) lookahead.deepen();
  return best && lookahead.planTo(best.node);
}
