// Follows hints through a range of deals: how often they win, how long they take, whether their chances are true, and
// whether the grades are in order. See docs/hints.md.

import { parseArgs } from 'node:util';
import { GRADES } from '../../src/engine/advice';
import { finishingLine } from '../../src/engine/finish';
import { hideUnknown, isWon } from '../../src/engine/position';
import { applyMoves } from '../../src/engine/rules';
import { advise, assess } from '../../src/solver/advise';
import { gradeOf } from '../../src/solver/deals/grade';
import { solve } from '../../src/solver/solve';
import { dealPosition } from '../../src/variants';
import { cutsOf } from '../../src/variants/grades';
import { playCarelessly, playGreedily } from './greedy-player';
import { dealsOf, gamesNamed, quantile, stopwatch, sum } from './measure';
import { tableHead, tableRow } from './table';

/** One hint in so many is timed, with its alternatives. */
const TIMED_EVERY = 5;
/** After careless play, so many positions count. Later ones are of the player's own making. */
const CARELESS_POSITIONS = 5;
const FIFTHS = ['0–20', '20–40', '40–60', '60–80', '80–100'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '1000' },
    careless: { type: 'string', default: '500' },
    listed: { type: 'string', default: '150' },
  },
});

const results = (await gamesNamed(positionals)).map(({ variant, solver }) => {
  const deals = dealsOf(variant.id, values.from, values.to);
  const own = deals.map((start, index) => ({ start, greedy: playGreedily(start), ...follow(solver, start, index) }));
  const careless = deals.slice(0, values.careless).map((start, index) => {
    const { won, chances } = follow(solver, playCarelessly(start, index), index);
    return { won, chances: chances.slice(0, CARELESS_POSITIONS) };
  });
  return { variant, solver, own, careless };
});

console.log(`Wins on deals ${values.from} to ${values.to}, and CPU milliseconds for the first hint of a plan.\n`);
console.log(
  tableHead(['Variant', 'Greedy', 'Hints', 'Moves in a win', 'Losses proved stuck', 'Median', '99%', 'Most']),
);
for (const { variant, own } of results) console.log(tableRow([variant.name, ...winCells(own)]));

console.log('\nBy the chance given, in %: said / won (games).\n');
console.log(tableHead(['Variant', 'Positions', ...FIFTHS]));
const all = { own: results.flatMap(({ own }) => own), careless: results.flatMap(({ careless }) => careless) };
for (const result of results.length > 1 ? [...results, { variant: { name: 'All' }, ...all }] : results) {
  for (const kind of ['own', 'careless']) console.log(tableRow([result.variant.name, kind, ...fifths(result[kind])]));
}

console.log('\nWinnable deals, as Easy / Medium / Hard.\n');
console.log(tableHead(['Variant', 'Deals', 'Greedy gets, %', 'Hints win, %', 'Easy over Hard, in standard errors']));
for (const result of results.filter(({ variant }) => cutsOf(variant.id))) printGrades(result);

function follow(solver, start, offset) {
  const game = { won: true, stuck: false, moves: 0, chances: [], times: [] };
  for (let position = start; !isWon(position); ) {
    const known = hideUnknown(position);
    if (finishingLine(known)) return { ...game, moves: game.moves + finishingLine(known).length };
    const isTimed = (offset + game.chances.length) % TIMED_EVERY === 0;
    const elapsed = stopwatch();
    const { chance, stuck, plans, plan = plans?.[0] } = isTimed ? advise(solver, known) : assess(solver, known);
    if (isTimed) game.times.push(elapsed());
    if (!plan) return { ...game, won: false, stuck };
    game.chances.push(chance);
    game.moves += plan.length;
    position = applyMoves(position, plan);
  }
  return game;
}

function winCells(games) {
  const [wins, losses] = [true, false].map((won) => games.filter((game) => game.won === won));
  const times = games.flatMap((game) => game.times);
  return [
    games.filter(({ greedy }) => greedy.won).length,
    wins.length,
    mean(wins.map(({ moves }) => moves)).toFixed(0),
    `${losses.filter(({ stuck }) => stuck).length} of ${losses.length}`,
    ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1)),
  ];
}

function fifths(games) {
  const said = games.flatMap((game) => game.chances.map((chance) => ({ chance, game })));
  return FIFTHS.map((_, fifth) => {
    const within = said.filter(({ chance }) => Math.min(Math.floor(5 * chance), 4) === fifth);
    const shares = [within.map(({ chance }) => chance), within.map(({ game }) => Number(game.won))].map(mean);
    return within.length === 0 ? '–' : `${percents(shares)} (${new Set(within.map(({ game }) => game)).size})`;
  });
}

/** Both players count, since in some variants hints win nearly every deal, and the greedy player hardly any. */
function printGrades({ variant, solver, own }) {
  const groups = solver.provedDeals?.[variant.id] ? listedGames(variant, solver) : gradedGames(solver, own);
  const meansOf = (score) => groups.map((games) => mean(games.map(score)));
  const together = ({ won, greedy }) => Number(won) + greedy.progress;
  const [easy, medium, hard] = meansOf(together);
  const variances = groups.map((games, at) =>
    mean(games.map((game) => (together(game) - [easy, medium, hard][at]) ** 2)),
  );
  const lead = (easy - hard) / Math.sqrt(variances[0] / groups[0].length + variances[2] / groups[2].length);
  const shares = [({ greedy }) => greedy.progress, ({ won }) => Number(won)].map((score) => percents(meansOf(score)));
  console.log(tableRow([variant.name, groups.map(({ length }) => length).join(' / '), ...shares, lead.toFixed(1)]));
  if (easy > medium && medium > hard && lead >= 2) return;
  console.error(`The grades of ${variant.id} are not shown to differ.`);
  process.exitCode = 1;
}

function gradedGames(solver, games) {
  const isWinnable = ({ won, start }) =>
    won || solve(solver, start, { nodes: solver.nodesPerDeal }).verdict === 'winnable';
  const graded = games.filter(isWinnable).map((game) => ({ ...game, grade: gradeOf(solver, game.start) }));
  return GRADES.map((grade) => graded.filter((game) => game.grade === grade));
}

/** A variant that is dealt from lists is checked on those, evenly through each. */
function listedGames({ id }, solver) {
  return GRADES.map((grade) => {
    const seeds = solver.provedDeals[id][grade];
    const count = Math.min(values.listed, seeds.length);
    return Array.from({ length: count }, (_, at) => {
      const start = dealPosition({ variant: id, seed: String(seeds[Math.floor((at * seeds.length) / count)]) });
      return { greedy: playGreedily(start), ...follow(solver, start, at) };
    });
  });
}

function mean(numbers) {
  return sum(numbers) / numbers.length;
}

function percents(shares) {
  return shares.map((share) => (100 * share).toFixed(0)).join(' / ');
}
