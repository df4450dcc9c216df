// Learns the weights of Klondike's and Canfield's hints by temporal differences. See docs/solvers/klondike.md.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { randomSeed } from '../../src/engine/deal';
import { countUnknown, hideUnknown } from '../../src/engine/position';
import { applyMoves } from '../../src/engine/rules';
import { CanfieldBoard } from '../../src/solver/canfield/board';
import { PATTERN_COUNT, patternsOf } from '../../src/solver/endless-stock/hints/patterns';
import { withoutWhatCanWait } from '../../src/solver/endless-stock/hints/postpone';
import { rankTurnUps, WEIGHT_UNIT, worthOf } from '../../src/solver/endless-stock/hints/turn-ups';
import { listMoves } from '../../src/solver/endless-stock/moves';
import { KlondikeBoard } from '../../src/solver/klondike/board';
import { DepthFirst } from '../../src/solver/search/depth-first';
import { dealPosition, variantOf } from '../../src/variants';

const BOARDS = { klondike: KlondikeBoard, canfield: CanfieldBoard };
/** Win rates are reported on the deals up to this one, so tuning never plays them. */
const LAST_REPORTED_DEAL = 10_000;
/** How much of a position's target comes from what followed it, rather than from the next forecast. */
const HINDSIGHT = 0.5;
const ROUNDS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '20000' },
    rate: { type: 'string', default: '0.002' },
    // Fewer than hints have, since more games teach more than better ones do.
    nodes: { type: 'string', default: '200' },
  },
});
const [games, rate, nodes] = [values.games, values.rate, values.nodes].map(Number);

for (const variant of positionals) {
  const file = `src/solver/${variantOf(variant).family}/weights.json`;
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  const start = saved[variant]?.length === PATTERN_COUNT ? saved[variant] : Array(PATTERN_COUNT).fill(0);
  writeFileSync(file, JSON.stringify({ ...saved, [variant]: tune(variant, Float64Array.from(start)) }));
}

function tune(variant, weights) {
  const history = [];
  for (let round = 1; round <= ROUNDS; round++) {
    let wins = 0;
    for (let game = 0; game < games / ROUNDS; game++) {
      const played = play(variant, weights);
      learn(weights, played);
      wins += played.won;
    }
    console.log(`${variant}, round ${round}: ${((100 * wins * ROUNDS) / games).toFixed(1)}% won`);
    history.push(weights.slice());
  }
  // Each round is noisy, so the later ones are averaged.
  const settled = history.slice(ROUNDS / 2);
  return [...weights].map((_, at) => Math.round(settled.reduce((sum, round) => sum + round[at], 0) / settled.length));
}

/** Plays a fresh deal by the best turn-ups, and keeps the forecast of a win after each. */
function play(variant, weights) {
  const Board = BOARDS[variantOf(variant).family];
  let position = dealPosition({ variant, seed: String(LAST_REPORTED_DEAL + Number(randomSeed())) });
  const forecasts = [];
  while (countUnknown(position) > 0) {
    const known = hideUnknown(position);
    const board = new Board(known);
    const [path] = rankTurnUps(board, weights, nodes);
    const plan = path && board.spellAll(withoutWhatCanWait(board, path), known);
    if (!plan) return { forecasts, won: 0 };
    position = applyMoves(position, plan);
    for (const move of path) board.make(move);
    const chance = 1 / (1 + Math.exp(-WEIGHT_UNIT * worthOf(board, weights)));
    forecasts.push({ chance, patterns: patternsOf(board).slice() });
  }
  return { forecasts, won: Number(new DepthFirst(new Board(position), { listMoves }).run(3000) === 'found') };
}

/** Moves each forecast towards the next one, and the last towards the result. */
function learn(weights, { forecasts, won }) {
  let target = won;
  for (const { chance, patterns } of forecasts.toReversed()) {
    const error = target - chance;
    for (const pattern of patterns) weights[pattern] += (rate * error) / WEIGHT_UNIT;
    target = chance + HINDSIGHT * error;
  }
}
