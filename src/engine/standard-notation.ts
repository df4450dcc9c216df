import { type Card, isRed, rankOf, suitOf } from './card';
import type { Fault } from './fault';
import { type CardMove, FOUNDATION, type Move, type Step } from './move';
import { failure, type Outcome, success } from './outcome';
import { type AnyPile, isEmpty, pileById, pilesOfKind } from './pile';
import { type AnyPosition, groupOf, isWon, type Position } from './position';
import { applyMove, faultOf, foundationMoves, isIdle } from './rules';

// FreeCell's players write a move as its source and its target: columns 1 to 8, cells a to d, and h for home.
// `12v2` takes two cards to an empty column, counted in hexadecimal.
const STANDARD_MOVE = /^([1-8A-D])([1-8A-DH])(?:V([1-9A-D]))?$/i;

export function isStandardMove(text: string): boolean {
  return STANDARD_MOVE.test(text);
}

export function hasStandardNotation({ piles }: AnyPosition): boolean {
  return piles.some(({ kind }) => kind === 'cell');
}

export function formatStandard(start: AnyPosition, moves: readonly Move[]): string {
  let position = start;
  const written = moves.map((move) => {
    const target = pileById(position.piles, move.to);
    const count = target && isEmpty(target) && move.card ? groupOf(position, move.card).length : 1;
    position = applyMove(position, move);
    return `${move.from}${target ? move.to : 'h'}${count > 1 ? `v${count.toString(16)}` : ''}`.toLowerCase();
  });
  return written.join(' ');
}

/** What the notation leaves to its reader. */
interface Habit {
  /** Microsoft's game sends cards home by itself, and people do not write those moves. */
  readonly autoMoves: boolean;
  /** With no count, Freecell Solver takes one card to an empty column, and people the longest run that can go. */
  readonly takesRun: boolean;
}

const HABITS: readonly Habit[] = [false, true].flatMap((autoMoves) =>
  [false, true].map((takesRun) => ({ autoMoves, takesRun })),
);

export interface BadStandardMove {
  readonly number: number;
  readonly written: string;
  /** None if it cannot be read. */
  readonly fault?: Fault;
}

/** By the habit that wins; or else the most literal one by which every move is legal. */
export function replayStandard(start: Position, written: readonly string[]): Outcome<Step[], BadStandardMove> {
  const readings = HABITS.map((habit) => replayBy(habit, start, written));
  const wins = readings.find((reading) => reading.ok && isWon(reading.value.at(-1)?.position ?? start));
  const reach = (reading: (typeof readings)[number]): number => (reading.ok ? Infinity : reading.error.number);
  return wins ?? readings.reduce((best, reading) => (reach(reading) > reach(best) ? reading : best));
}

function replayBy(habit: Habit, start: Position, written: readonly string[]): Outcome<Step[], BadStandardMove> {
  const steps: Step[] = [];
  let position = start;
  const play = (move: Move, isAutomatic?: true): void => {
    position = applyMove(position, move);
    steps.push({ move, position, isAutomatic });
  };
  for (const [index, text] of written.entries()) {
    const move = readMove(position, text, habit);
    if (!move.ok) return failure({ number: index + 1, written: text, fault: move.error });
    play(move.value);
    for (let home = habit.autoMoves && autoMove(position); home; home = autoMove(position)) play(home, true);
  }
  return success(steps);
}

function readMove(position: Position, text: string, { takesRun }: Habit): Outcome<CardMove, Fault | undefined> {
  const [, from = '', place, count] = STANDARD_MOVE.exec(text.toUpperCase()) ?? [];
  if (!place) return failure(undefined);
  const to = place === 'H' ? FOUNDATION : place;
  const { up } = pileById(position.piles, from) as AnyPile;
  const [target, longestFirst] = [pileById(position.piles, to), up.map((card): CardMove => ({ card, from, to }))];
  const fits = ({ card }: CardMove): boolean => position.variant.fits(card, target?.up.at(-1) as Card);

  let move = longestFirst.at(-1);
  if (count) move = longestFirst[up.length - Number.parseInt(count, 16)];
  else if (target?.kind === 'column' && !isEmpty(target)) move = [...longestFirst].reverse().find(fits) ?? move;
  else if (target?.kind === 'column' && takesRun) move = longestFirst.find((one) => !faultOf(position, one)) ?? move;
  if (!move) return failure({ kind: 'too-few-cards', pile: from });
  const fault = faultOf(position, move);
  if (isIdle(fault)) return success({ ...move, isIdle: true });
  return fault ? failure(fault) : success(move);
}

/** Microsoft's rule: an Ace, a Two, or a card that no card of the other colour can still want to land on. */
function autoMove(position: Position): CardMove | undefined {
  const foundations = pilesOfKind(position.piles, 'foundation');
  return foundationMoves(position).find(({ card }) => {
    const others = foundations.filter(({ base }) => base && isRed(suitOf(base)) !== isRed(suitOf(card)));
    return rankOf(card) <= 2 || others.every(({ up }) => up.length >= rankOf(card) - 1);
  });
}
