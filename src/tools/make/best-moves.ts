// Adds to assets/best-moves.json: `npm run make -- best-moves VARIANT:PUZZLES:MOST_HIDDEN ...`. See docs/learning.md.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Deal } from '../../engine/deal';
import { finishingLine } from '../../engine/finish';
import { mersenneTwister } from '../../engine/mersenne-twister';
import { FOUNDATION, type Move } from '../../engine/move';
import { formatMove } from '../../engine/notation';
import { countUnknown, hideUnknown, type Position } from '../../engine/position';
import { applyMoves, legalMoves, safeMoves } from '../../engine/rules';
import { isSameInEffect } from '../../game/learn/lesson';
import type { Puzzle } from '../../game/learn/puzzle';
import { isReversible } from '../../game/review/harmless';
import { assess, bestPlan } from '../../solver/advise';
import { loadSolver } from '../../solver/load';
import type { Solver } from '../../solver/solver';
import { dealPosition, variantOf } from '../../variants';
import { playOut } from '../play-outs';

const FILE = 'assets/best-moves.json';
/** Clear of the deals that were trained and measured on, and of the proved puzzles'. */
const FIRST_SEED = 200_001;
const FEWEST_HIDDEN = 3;
/** By the player's own estimate, every other move that commits to anything must cost this much. */
const LEAST_MARGIN = 0.2;
const MOST_PLAY_OUTS = 24;
/** The answer must win this many shuffles more than its best rival, and by this many standard deviations. */
const LEAD = { wins: 5, deviations: 2.2 };

/** The best move's nearest rival, if even that is far behind. */
function rivalOf(solver: Solver, position: Position, answer: Move): Move | undefined {
  const known = hideUnknown(position);
  const rivals = legalMoves(position).filter(
    (move) => !isSameInEffect(position, move, answer) && !isReversible(position, move),
  );
  // Only a choice between cards makes a puzzle.
  if (!rivals.some(({ card }) => card)) return undefined;
  const { chance } = assess(solver, known);
  let nearest: { move: Move; after: number } | undefined;
  for (const move of chance > LEAST_MARGIN ? rivals : []) {
    const { after = 0 } = assess(solver, known, move);
    if (chance - after < LEAST_MARGIN) return undefined;
    if (!nearest || after > nearest.after) nearest = { move, after };
  }
  return nearest?.move;
}

/** Plays both moves out on the same shuffles, until the answer's lead is clear or out of reach. */
function confirm(solver: Solver, position: Position, moves: readonly Move[], dice: () => number): Puzzle['playOuts'] {
  let [answer, rival, splits] = [0, 0, 0];
  for (let games = 1; games <= MOST_PLAY_OUTS; games++) {
    const [first, second] = playOut(solver, position, moves, dice);
    [answer, rival, splits] = [answer + Number(first), rival + Number(second), splits + Number(first !== second)];
    const lead = answer - rival;
    if (games >= 8 && lead >= Math.max(LEAD.wins, LEAD.deviations * Math.sqrt(splits))) return { games, answer, rival };
    if (lead < games / 4 - 1) return undefined;
  }
  return undefined;
}

/** Follows hints from the deal. Late positions are quick to play out, and small enough to think through. */
function findPuzzle(solver: Solver, deal: Deal, mostHidden: number): Puzzle | undefined {
  const dice = mersenneTwister([Number(deal.seed)]);
  const moves: Move[] = [];
  for (let position = dealPosition(deal); countUnknown(position) >= FEWEST_HIDDEN; ) {
    const plan = bestPlan(solver, hideUnknown(position));
    const [move] = plan ?? [];
    if (!plan || !move || finishingLine(position)) return undefined;
    const isPlain = !move.card || move.to === FOUNDATION || safeMoves(position).length > 0;
    const isAsked = countUnknown(position) <= mostHidden && !isPlain && !isReversible(position, move);
    const rival = isAsked && rivalOf(solver, position, move);
    const playOuts = rival && confirm(solver, position, [move, rival], dice);
    if (playOuts) return { ...deal, moves: moves.map(formatMove), answer: plan.map(formatMove), playOuts };
    moves.push(...plan);
    position = applyMoves(position, plan);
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
