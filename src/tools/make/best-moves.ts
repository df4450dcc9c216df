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
import { isSameInEffect } from '../../game/learn/lesson';
import type { Puzzle } from '../../game/learn/puzzle';
import { LEAST_COST } from '../../game/review/grades';
import { isReversible } from '../../game/review/harmless';
import { assess, bestPlan } from '../../solver/advise';
import { loadSolver } from '../../solver/load';
import type { Solver } from '../../solver/solver';
import { dealPosition, variantOf } from '../../variants';
import { keyOf } from '../fair-puzzle';
import { playOut } from '../play-outs';

const FILE = 'assets/best-moves.json';
/** Clear of the deals that were trained and measured on, and of the proved puzzles'. */
const FIRST_SEED = 200_001;
const FEWEST_HIDDEN = 3;
/** By the player's own estimate, each other move that commits to anything is a mistake, but for a few that are as good. */
const LEAST_MARGIN = LEAST_COST.mistake;
const MOST_EQUALS = 2;
const FAIR_CHANCE = 0.35;
const MOST_CARELESS = 14;
const MOST_PLAY_OUTS = 48;
/** The answer must win this many shuffles more than its best rival, and by this many standard deviations. */
const LEAD = { wins: 5, deviations: 2.2 };

/** The best of the wrong moves, if even that is far behind. */
function rivalOf(solver: Solver, position: Position, answer: Move): Move | undefined {
  const known = hideUnknown(position);
  const rivals = legalMoves(position).filter(
    (move) => !isSameInEffect(position, move, answer) && !isReversible(position, move),
  );
  // Only a choice between cards makes a puzzle.
  if (!rivals.some(({ card }) => card)) return undefined;
  const { chance } = assess(solver, known);
  let equals = 0;
  let nearest: { move: Move; after: number } | undefined;
  for (const move of chance > 2 * LEAST_MARGIN ? rivals : []) {
    const { after = 0 } = assess(solver, known, move);
    if (chance - after < LEAST_COST.inaccuracy && equals++ < MOST_EQUALS) continue;
    if (chance - after < LEAST_MARGIN) return undefined;
    if (!nearest || after > nearest.after) nearest = { move, after };
  }
  return rivals.length > 2 * equals ? nearest?.move : undefined;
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

/** Follows hints to a late position, which is quick to play out and small enough to think through, then plays on carelessly. */
function findPuzzle(solver: Solver, deal: Deal, mostHidden: number): Puzzle | undefined {
  const dice = mersenneTwister([Number(deal.seed)]);
  const moves: Move[] = [];
  const seen = new Set<string>();
  for (let position = dealPosition(deal); countUnknown(position) >= FEWEST_HIDDEN && seen.size < MOST_CARELESS; ) {
    const plan = bestPlan(solver, hideUnknown(position));
    const [move] = plan ?? [];
    if (!plan || !move || finishingLine(position)) return undefined;
    let next = plan;
    if (countUnknown(position) <= mostHidden && safeMoves(position).length === 0) {
      // A hint has taken a careless move back.
      if (seen.has(keyOf(position))) return undefined;
      const isPlain = !move.card || move.to === FOUNDATION || isReversible(position, move);
      const rival = !isPlain && rivalOf(solver, position, move);
      const playOuts = rival && confirm(solver, position, [move, rival], dice);
      if (playOuts) return { ...deal, moves: moves.map(formatMove), answer: plan.map(formatMove), playOuts };
      const careless = carelessMove(solver, position, seen.add(keyOf(position)), dice);
      if (!careless) return undefined;
      next = [careless];
    }
    moves.push(...next);
    position = applyMoves(position, next);
  }
  return undefined;
}

const read = (): Puzzle[] => JSON.parse(readFileSync(FILE, 'utf8'));

for (const [variant = '', count, mostHidden] of process.argv.slice(2).map((word) => word.split(':'))) {
  const solver = await loadSolver(variantOf(variant));
  const seedsKept = (): number[] => read().flatMap((puzzle) => (puzzle.variant === variant ? Number(puzzle.seed) : []));
  // It carries on from the last deal that gave one, and saves each as it is found.
  for (let seed = Math.max(FIRST_SEED - 1, ...seedsKept()) + 1; seedsKept().length < Number(count); seed++) {
    const puzzle = findPuzzle(solver, { variant, seed: String(seed) }, Number(mostHidden));
    if (!puzzle) continue;
    const lines = [...read(), puzzle].map((one) => JSON.stringify(one));
    writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
    console.log(`${variant} #${seed}`);
  }
}
