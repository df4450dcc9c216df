import type { Plan } from '../../engine/advice';
import { finishingLine } from '../../engine/finish';
import { countOnFoundations, countUnknown, hideUnknown, isWon, type Position } from '../../engine/position';
import { countCovered } from '../../engine/progress';
import { applyMove, applyMoves, safeMoves } from '../../engine/rules';
import type { Evaluator } from '../../solver/player/evaluator';
import { lookAhead } from '../../solver/player/look-ahead';
import { chanceOf } from '../../solver/player/odds';
import { planOf } from '../../solver/player/tactics';
import { atOnce } from '../../util/slices';
import { slip } from './careless';
import { type Result, type Sample, sampleOf, setTarget } from './samples';

/** In TD(λ): how far a target rests on what happened later, rather than on what was expected next. */
const LAMBDA = 0.7;
/** In a game's progress, a card turned up counts as this many on the foundations. */
const TURN_UP_WORTH = 8;
const MOST_DECISIONS = 500;

interface Decision {
  /** The board that the plan started from, if the search needs such values, and the one that it ended in. */
  readonly samples: readonly Sample[];
  readonly expected: Result;
  /** The plan was not played, so what followed says nothing of it. */
  readonly isSlip: boolean;
}

/** Plays a game with the training effort, and gives each board on the way its target. */
export function selfPlay(
  evaluator: Evaluator,
  start: Position,
  isCareless: (decision: number) => boolean,
  dice: () => number,
): Result & { samples: Sample[] } {
  const { tactics, network, features } = evaluator;
  const decisions: Decision[] = [];
  let position = start;
  let won = false;
  for (let count = 0; count < MOST_DECISIONS; count++) {
    for (let [safe] = safeMoves(position); safe; [safe] = safeMoves(position)) position = applyMove(position, safe);
    const known = hideUnknown(position);
    won = isWon(known) || (countUnknown(known) === 0 && !!(finishingLine(known) ?? tactics.winningPlans?.(known)[0]));
    if (won) break;
    const board = tactics.boardOf(known);
    const [way] = lookAhead(evaluator, board, tactics.trainingEffort, 1);
    let plan: Plan | 'stuck' | undefined;
    if (way) {
      plan = planOf(tactics, board, known, way.path);
      const samples: Sample[] = [];
      const note = (): void => {
        evaluator.valueOf(board);
        samples.push(sampleOf(features));
      };
      if (tactics.order === 'best-first') note();
      for (const move of way.path) board.make(move);
      note();
      const expected = { win: chanceOf(network.win), progress: chanceOf(network.progress) };
      const isSlip = isCareless(decisions.length);
      if (isSlip) samples.pop();
      decisions.push({ samples, expected, isSlip });
      if (isSlip) {
        position = slip(position, dice);
        continue;
      }
    } else if (!tactics.losesByWayOut) plan = atOnce(tactics.wayOut(known, tactics.trainingEffort.mostNodes));
    if (!plan || plan === 'stuck') break;
    position = applyMoves(position, plan);
  }
  const result = won ? { win: 1, progress: 1 } : { win: 0, progress: progressOf(start, position) };
  setTargets(decisions, result);
  return { ...result, samples: decisions.flatMap(({ samples }) => samples) };
}

function setTargets(decisions: readonly Decision[], result: Result): void {
  let target = result;
  for (const { samples, expected, isSlip } of [...decisions].reverse()) {
    if (isSlip) target = expected;
    for (const sample of samples) setTarget(sample, target);
    target = {
      win: LAMBDA * target.win + (1 - LAMBDA) * expected.win,
      progress: LAMBDA * target.progress + (1 - LAMBDA) * expected.progress,
    };
  }
}

function progressOf(start: Position, end: Position): number {
  const toDo = (position: Position): number =>
    TURN_UP_WORTH * position.piles.reduce((count, pile) => count + countCovered(pile), 0) +
    (position.variant.deck.length - countOnFoundations(position));
  return Math.max(1 - toDo(end) / toDo(start), 0);
}
