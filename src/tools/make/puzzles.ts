// Writes assets/puzzles.json: `npm run make -- puzzles VARIANT:PUZZLES:DEALS ...`. See docs/learning.md.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Deal } from '../../engine/deal';
import { finishingLine } from '../../engine/finish';
import { mersenneTwister } from '../../engine/mersenne-twister';
import type { Move } from '../../engine/move';
import { formatMove } from '../../engine/notation';
import { isWon, type Position } from '../../engine/position';
import { applyMove, legalMoves } from '../../engine/rules';
import { type Puzzle, startOfPuzzle } from '../../game/learn/puzzle';
import { loadSolver } from '../../solver/load';
import { solve } from '../../solver/solve';
import type { Solver } from '../../solver/solver';
import { dealPosition, variantOf } from '../../variants';
import { difficultyOf, isFair, keyOf, winningMoves } from '../fair-puzzle';

const FILE = 'assets/puzzles.json';
/** Clear of the deals on which the solvers were tuned and measured. */
const FIRST_SEED = 100_001;
const NODES_PER_DEAL = 8000;
const POSITIONS_PER_DEAL = 60;
const NODES_PER_MOVE = 800;

interface Found {
  readonly puzzle: Puzzle;
  readonly wrong: number;
}

interface Candidate {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** The lowest is looked at first. */
  readonly looseness: number;
}

/**
 * Starts from the positions of a winning line, and wanders off by moves that keep the win. It goes first where there are
 * fewest such moves and most that lose, which is how careless play ends up with only one.
 */
function findPuzzle(solver: Solver, deal: Deal): Found | undefined {
  const dice = mersenneTwister([Number(deal.seed)]);
  const start = dealPosition(deal);
  const { line } = solve(solver, start, { nodes: NODES_PER_DEAL });
  const queue: Candidate[] = [];
  const seen = new Set<string>();
  const offer = (position: Position, moves: readonly Move[], leeway: number): void => {
    const key = keyOf(position);
    if (seen.has(key) || isWon(position) || finishingLine(position)) return;
    seen.add(key);
    queue.push({ position, moves, looseness: leeway + legalMoves(position).length / 4 + (dice() % 100) / 50 });
  };
  line.reduce((position, move, index) => {
    offer(position, line.slice(0, index), 2);
    return applyMove(position, move);
  }, start);

  let best: Found | undefined;
  for (let tried = 0; tried < POSITIONS_PER_DEAL && queue.length > 0; tried++) {
    const { position, moves } = queue.sort((a, b) => b.looseness - a.looseness).pop() as Candidate;
    const answers = winningMoves(solver, position, NODES_PER_MOVE);
    if (!answers) continue;
    const wrong = legalMoves(position).length - answers.length;
    if (wrong > (best?.wrong ?? 0) && isFair(solver, position, answers)) {
      best = { wrong, puzzle: { ...deal, moves: moves.map(formatMove), answers: answers.map(formatMove) } };
    }
    for (const move of answers) offer(applyMove(position, move), [...moves, move], answers.length - wrong);
  }
  return best;
}

/** At most one from each deal, so that no two are alike. Those with the most ways to go wrong are kept. */
async function findPuzzles(variant: string, count: number, deals: number): Promise<Puzzle[]> {
  const solver = await loadSolver(variantOf(variant));
  const seeds = Array.from({ length: deals }, (_, index) => String(FIRST_SEED + index));
  const found = seeds.flatMap((seed) => findPuzzle(solver, { variant, seed }) ?? []);
  return found
    .sort((a, b) => b.wrong - a.wrong)
    .slice(0, count)
    .map(({ puzzle }) => puzzle);
}

function write(puzzles: readonly Puzzle[]): void {
  const measured = puzzles.map((puzzle) => ({
    puzzle,
    difficulty: difficultyOf(startOfPuzzle(puzzle) as Position, puzzle.answers ?? []),
  }));
  const lines = measured.sort((a, b) => a.difficulty - b.difficulty).map(({ puzzle }) => JSON.stringify(puzzle));
  writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
}

let puzzles: Puzzle[] = JSON.parse(readFileSync(FILE, 'utf8'));
for (const [variant = '', count, deals] of process.argv.slice(2).map((word) => word.split(':'))) {
  const found = await findPuzzles(variant, Number(count), Number(deals));
  puzzles = [...puzzles.filter((puzzle) => puzzle.variant !== variant), ...found];
  console.log(`${variant}: ${found.length}`);
}
write(puzzles);
