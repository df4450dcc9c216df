// `npm run bench:review -- [VARIANT ...] [--games N] [--play-outs N]`: how long a review takes, and whether the moves that
// it calls mistakes cost what it says.
import { parseArgs } from 'node:util';
import { mersenneTwister } from '../../src/engine/mersenne-twister';
import { hideUnknown } from '../../src/engine/position';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { Reviewer } from '../../src/game/review/reviewer';
import { bestPlan } from '../../src/solver/advise';
import { Planner } from '../../src/solver/player/planner';
import { playOut } from '../../src/tools/play-outs';
import { localAdvisor } from '../game/local-advisor';
import { dealsOf, gamesNamed, quantile, stopwatch, sum } from './measure';
import { tableHead, tableRow } from './table';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '20' }, 'play-outs': { type: 'string', default: '8' } },
});
const MOST_TURNS = 600;
const dice = mersenneTwister([1]);

/** A player who follows hints, but now and then moves any card at all. */
function carelessGame(solver, start) {
  const turns = [];
  let position = start;
  for (let plan = bestPlan(solver, hideUnknown(position)); plan && turns.length < MOST_TURNS; ) {
    const moves = legalMoves(position).filter(({ card }) => card);
    for (const move of moves.length > 0 && dice() % 3 === 0 ? [moves[dice() % moves.length]] : plan) {
      position = applyMove(position, move);
      turns.push({ moves: [move], position });
    }
    plan = bestPlan(solver, hideUnknown(position));
  }
  return { start, turns };
}

const points = (shares) => (shares.length > 0 ? ((100 * sum(shares)) / shares.length).toFixed(0) : '–');

function marginOf(shares) {
  const mean = sum(shares) / shares.length;
  return ((196 * Math.sqrt(sum(shares.map((share) => (share - mean) ** 2)))) / shares.length).toFixed(0);
}

console.log(
  tableHead([
    'Game',
    'Moves, median',
    'Review, median',
    'Longest',
    'Mistakes and blunders',
    'Points said',
    'Points lost',
  ]),
);
for (const { variant, solver } of await gamesNamed(positionals.length > 0 ? positionals : ['yukon', 'spider'])) {
  // Played by a second player, so that no review finds its positions in the first one's memory.
  const { tacticsOf, learningOf } = solver.player;
  const second = tacticsOf ? { player: new Planner(tacticsOf, learningOf) } : solver;
  const games = dealsOf(variant.id, 1, Number(values.games)).map((start) => carelessGame(second, start));
  const [times, mistakes] = [[], []];
  for (const game of games) {
    const elapsed = stopwatch();
    const moves = await new Reviewer(localAdvisor).review(game);
    times.push(elapsed() / 1000);
    mistakes.push(...moves.filter(({ grade }) => grade === 'mistake' || grade === 'blunder'));
  }
  const lost = mistakes.map(({ position, hint, move }) => {
    const pairs = Array.from({ length: Number(values['play-outs']) }, () =>
      playOut(solver, position, [hint, move], dice),
    );
    return sum(pairs.map(([before, after]) => before - after)) / pairs.length;
  });
  const [median, longest] = [0.5, 1].map((share) => `${quantile(times, share).toFixed(1)} s`);
  const length = quantile(
    games.map(({ turns }) => turns.length),
    0.5,
  );
  console.log(
    tableRow([
      variant.name,
      length,
      median,
      longest,
      mistakes.length,
      points(mistakes.map(({ cost }) => cost)),
      lost.length > 0 ? `${points(lost)} ± ${marginOf(lost)}` : '–',
    ]),
  );
}
