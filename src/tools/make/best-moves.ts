// Adds to assets/best-moves.json: `npm run make -- best-moves VARIANT:PUZZLES:MOST_HIDDEN ...`. See docs/learning.md.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Deal } from '../../engine/deal';
import { finishingLine } from '../../engine/finish';
import { mersenneTwister } from '../../engine/mersenne-twister';
import { FOUNDATION, type Move } from '../../engine/move';
import { formatMove } from '../../engine/notation';
import { countUnknown, hideUnknown, type Position } from '../../engine/position';
import { showsCard } from '../../engine/progress';
import { applyMove, applyMoves, legalMoves, safeMoves } from '../../engine/rules';
import type { Variant } from '../../engine/variant';
import { isSameInEffect } from '../../game/learn/lesson';
import type { Puzzle } from '../../game/learn/puzzle';
import { LEAST_COST } from '../../game/review/grades';
import { isReversible } from '../../game/review/harmless';
import { assess, bestPlan } from '../../solver/advise';
import { loadSolver } from '../../solver/load';
import { Planner } from '../../solver/player/planner';
import type { Solver } from '../../solver/solver';
import { dealPosition, variantOf } from '../../variants';
import { keyOf } from '../fair-puzzle';
import { playOut } from '../play-outs';

const FILE = 'assets/best-moves.json';
/** Clear of the deals that were trained and measured on, and of the proved puzzles'. */
const FIRST_SEED = 200_001;
const FEWEST_HIDDEN = 3;
/** Beside the answer, so many moves that commit to anything may be graded good. They are right too. */
const MOST_EQUALS = 3;
const FAIR_CHANCE = 0.3;
/** Above this, no move is likely to matter much. */
const EASY_CHANCE = 0.75;
const MOST_LOOKED_AT = 30;
const MOST_PLAY_OUTS = 48;
/** The answer must win this many shuffles more than its best rival, and by this many standard deviations. */
const LEAD = { wins: 5, deviations: 2.2 };

/** The mildest mistake, if most moves are wrong and a card can make one. */
function rivalOf(solver: Solver, position: Position, answer: Move): Move | undefined {
  const known = hideUnknown(position);
  const { chance } = assess(solver, known);
  const rivals = legalMoves(position).filter(
    (move) => !isSameInEffect(position, move, answer) && !isReversible(position, move),
  );
  let equals = 0;
  const mistakes: { move: Move; cost: number }[] = [];
  for (const move of chance > FAIR_CHANCE ? rivals : []) {
    const cost = chance - (assess(solver, known, move).after ?? 0);
    if (cost < LEAST_COST.inaccuracy && (++equals > MOST_EQUALS || 2 * equals >= rivals.length)) return undefined;
    if (cost >= LEAST_COST.mistake) mistakes.push({ move, cost });
  }
  return mistakes.some(({ move }) => move.card) ? mistakes.sort((a, b) => a.cost - b.cost)[0]?.move : undefined;
}

/** Plays both moves out on the same shuffles, until the answer's lead is clear or out of reach. */
function confirm(solver: Solver, position: Position, moves: readonly Move[], dice: () => number): Puzzle['playOuts'] {
  let [answer, rival, splits] = [0, 0, 0];
  for (let games = 1; games <= MOST_PLAY_OUTS; games++) {
    const [first, second] = playOut(solver, position, moves, dice);
    [answer, rival, splits] = [answer + Number(first), rival + Number(second), splits + Number(first !== second)];
    const lead = answer - rival;
    if (games >= 8 && lead >= Math.max(LEAD.wins, LEAD.deviations * Math.sqrt(splits))) return { games, answer, rival };
    if (lead < games / 6 - 1.5) return undefined;
  }
  return undefined;
}

/** A move that leaves a fair chance and few moves, which is how careless play comes to hang on one. */
function carelessMove(solver: Solver, position: Position, seen: Set<string>, dice: () => number): Move | undefined {
  const options = legalMoves(position).flatMap((move) => {
    const after = applyMove(position, move);
    const delay = showsCard(position, after) ? 3 : 0;
    return seen.has(keyOf(after)) ? [] : { move, freedom: legalMoves(after).length + delay + (dice() % 100) / 50 };
  });
  const isFair = (move: Move): boolean => (assess(solver, hideUnknown(position), move).after ?? 0) > FAIR_CHANCE;
  return options.sort((a, b) => a.freedom - b.freedom).find(({ move }) => isFair(move))?.move;
}

/** Hurries to a late position, which is quick to play out and small enough to think through, then plays on carelessly. */
function findPuzzle(solver: Solver, hasty: Solver, deal: Deal, mostHidden: number): Puzzle | undefined {
  const dice = mersenneTwister([Number(deal.seed)]);
  const moves: Move[] = [];
  const seen = new Set<string>();
  for (let position = dealPosition(deal); countUnknown(position) >= FEWEST_HIDDEN && seen.size < MOST_LOOKED_AT; ) {
    const isLate = countUnknown(position) <= mostHidden;
    const plan = bestPlan(isLate ? solver : hasty, hideUnknown(position));
    const [move] = plan ?? [];
    if (!plan || !move || finishingLine(position)) return undefined;
    let next = plan;
    if (isLate && safeMoves(position).length === 0 && !seen.has(keyOf(position))) {
      seen.add(keyOf(position));
      const isPlain = !move.card || move.to === FOUNDATION || isReversible(position, move);
      const rival = !isPlain && rivalOf(solver, position, move);
      const playOuts = rival && confirm(solver, position, [move, rival], dice);
      if (playOuts) return { ...deal, moves: moves.map(formatMove), answer: plan.map(formatMove), playOuts };
      const isEasy = assess(solver, hideUnknown(position)).chance > EASY_CHANCE;
      const careless = isEasy && carelessMove(solver, position, seen, dice);
      if (careless) next = [careless];
    }
    moves.push(...next);
    position = applyMoves(position, next);
  }
  return undefined;
}

/** The same player with the short look ahead of its training. */
function hastened(solver: Solver, variant: Variant): Solver {
  const { tacticsOf, learningOf } = solver.player as Planner;
  const tactics = tacticsOf(variant);
  return { ...solver, player: new Planner(() => ({ ...tactics, effort: tactics.trainingEffort }), learningOf) };
}

const read = (): Puzzle[] => JSON.parse(readFileSync(FILE, 'utf8'));

for (const [variant = '', count, mostHidden] of process.argv.slice(2).map((word) => word.split(':'))) {
  const solver = await loadSolver(variantOf(variant));
  const hasty = hastened(solver, variantOf(variant));
  const seedsKept = (): number[] => read().flatMap((puzzle) => (puzzle.variant === variant ? Number(puzzle.seed) : []));
  // It carries on from the last deal that gave one, and saves each as it is found.
  for (let seed = Math.max(FIRST_SEED - 1, ...seedsKept()) + 1; seedsKept().length < Number(count); seed++) {
    const puzzle = findPuzzle(solver, hasty, { variant, seed: String(seed) }, Number(mostHidden));
    if (!puzzle) continue;
    const lines = [...read(), puzzle].map((one) => JSON.stringify(one));
    writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
    console.log(`${variant} #${seed}`);
  }
}
