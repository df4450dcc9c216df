import type { Verdict } from '../engine/advice';
import type { Card } from '../engine/card';
import { mersenneTwister } from '../engine/mersenne-twister';
import { isSameMove, type Move } from '../engine/move';
import { formatMove } from '../engine/notation';
import { pileById, topOf } from '../engine/pile';
import { countUnknown, hideUnknown, liftOf, type Position } from '../engine/position';
import { gainOf } from '../engine/progress';
import { applyMove, legalMoves } from '../engine/rules';
import type { Solver } from '../solver/solver';

/** With no more hidden cards than this, every way in which they could lie is tried. With more, a sample is. */
const MOST_TRIED_IN_FULL = 5;
const SAMPLE = 150;
/** A sample says little unless this many of its arrangements can be won. */
const FEWEST_WINNABLE = 12;
const MOST_ANSWER_CARDS = 2;
const NODES = 20_000;
/** Counting the positions that follow a wrong move stops here. */
const MOST_COUNTED = 400;

/** Skips the winning line, whose shortening would take longer than most of these searches. */
function verdictOf(solver: Solver, position: Position, nodes = NODES): Verdict {
  const search = solver.search(position);
  while (search.verdict === 'unknown' && search.nodes < nodes && !search.hasGivenUp) search.run(400);
  return search.verdict;
}

function permutations<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item, at) =>
    permutations(items.filter((_, other) => other !== at)).map((rest) => [item, ...rest]),
  );
}

function* shuffles<T>(items: readonly T[]): Generator<T[]> {
  const dice = mersenneTwister([SAMPLE]);
  for (let made = 0; made < SAMPLE; made++) {
    yield items
      .map((item) => ({ item, order: dice() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}

/** Positions that look the same to the player. */
function* lookalikes(position: Position): Generator<Position> {
  const known = hideUnknown(position).piles;
  const isHidden = (pile: number, depth: number): boolean => known[pile]?.down[depth] === null;
  const hidden = position.piles.flatMap(({ down }, pile) => down.filter((_, depth) => isHidden(pile, depth)));
  for (const order of hidden.length <= MOST_TRIED_IN_FULL ? permutations(hidden) : shuffles(hidden)) {
    const piles = position.piles.map((one, pile) => ({
      ...one,
      down: one.down.map((card, depth) => (isHidden(pile, depth) ? (order.shift() as Card) : card)),
    }));
    yield { ...position, piles };
  }
}

/** Making progress, emptying a column, or building on a card from a place where the card did not belong. */
function isTempting(position: Position, move: Move): boolean {
  if (gainOf(position, applyMove(position, move))) return true;
  const lift = move.card && liftOf(position, move.card);
  if (!lift || lift.source.kind === 'foundation' || !topOf(pileById(position.piles, move.to))) return false;
  const beneath = lift.source.up.at(-lift.group.length - 1);
  return !beneath || !position.variant.fits(lift.card, beneath);
}

/** The moves that keep the win, if the solver can tell of every move. */
export function winningMoves(solver: Solver, position: Position, nodes = NODES): Move[] | undefined {
  const winning: Move[] = [];
  for (const move of legalMoves(position)) {
    const verdict = verdictOf(solver, applyMove(position, move), nodes);
    if (verdict === 'unknown') return undefined;
    if (verdict === 'winnable') winning.push(move);
  }
  return winning;
}

/** Whether the wrong moves lose however the hidden cards lie. Whenever the game can be won, it is then by an answer. */
function isPlainToSee(solver: Solver, position: Position, wrong: readonly Move[]): boolean {
  let winnable = 0;
  for (const other of lookalikes(position)) {
    if (wrong.some((move) => verdictOf(solver, applyMove(other, move)) !== 'lost')) return false;
    if (winnable < FEWEST_WINNABLE && verdictOf(solver, other, 2000) === 'winnable') winnable++;
  }
  return countUnknown(position) <= MOST_TRIED_IN_FULL || winnable === FEWEST_WINNABLE;
}

/** Whether a position, of which these moves keep the win and all others lose it, makes a fair puzzle. */
export function isFair(solver: Solver, position: Position, answers: readonly Move[]): boolean {
  const countCards = (moves: readonly Move[]): number => new Set(moves.map(({ card }) => card)).size;
  const wrong = legalMoves(position).filter((move) => !answers.some((answer) => isSameMove(answer, move)));
  const isChoice = answers.length > 0 && countCards(answers) <= Math.min(MOST_ANSWER_CARDS, countCards(wrong));
  return isChoice && wrong.some((move) => isTempting(position, move)) && isPlainToSee(solver, position, wrong);
}

/** How much there is to read out: the number of positions that can follow the wrong moves, by the rules alone. */
export function difficultyOf(position: Position, answers: readonly string[]): number {
  const wrong = legalMoves(position).filter((move) => !answers.includes(formatMove(move)));
  return wrong.reduce((sum, move) => sum + countPositionsFrom(applyMove(position, move)), 0);
}

/** The same for positions that differ only in the order of their columns or cells. */
export function keyOf({ piles }: Position): string {
  return String(piles.map(({ kind, down, up }) => kind + down.length + up).sort());
}

function countPositionsFrom(start: Position): number {
  const seen = new Map([[keyOf(start), start]]);
  for (const position of seen.values()) {
    if (seen.size >= MOST_COUNTED) return MOST_COUNTED;
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      seen.set(keyOf(next), next);
    }
  }
  return seen.size;
}
