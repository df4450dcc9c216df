import { mersenneTwister } from '../../engine/mersenne-twister';
import { countUnknown, hideUnknown, isWon, type Position } from '../../engine/position';
import { applyMove, applyMoves, safeMoves } from '../../engine/rules';
import type { Evaluator } from './evaluator';
import { lookAhead } from './look-ahead';
import { chanceOf } from './odds';
import type { Sliced } from './player';
import { planOf } from './tactics';

const GAMES = 3;
/** A game is watched for this many plans for each ten cards that were unknown. */
const PLANS_PER_TEN_UNKNOWN = 6;
/** Each plan is drawn from so many of the best. */
const RIVALS = 3;
/** Shrinks values towards an even chance, so that deals still differ in games that are nearly always won, or lost. */
const FLATTENING = 0.5;

/** How good the player's chances look, on average, as it plays a deal in haste. Its dice are seeded. */
export function* easeOf(evaluator: Evaluator, start: Position): Sliced<number> {
  const { tactics } = evaluator;
  const dice = mersenneTwister([GAMES]);
  const plans = Math.ceil((PLANS_PER_TEN_UNKNOWN * countUnknown(start)) / 10);
  const haste = { ...tactics.trainingEffort, nodes: tactics.trainingEffort.nodes / 4 };
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    let position = start;
    for (let left = plans; left > 0; left--) {
      yield;
      for (let [safe] = safeMoves(position); safe; [safe] = safeMoves(position)) position = applyMove(position, safe);
      const known = hideUnknown(position);
      if (isWon(known) || countUnknown(known) === 0) {
        total += left;
        break;
      }
      const board = tactics.boardOf(known);
      const ways = lookAhead(evaluator, board, haste, RIVALS);
      const rivals = ways.filter(({ isGoal }) => isGoal === ways[0]!.isGoal);
      const way = rivals[dice() % rivals.length];
      const plan = way && planOf(tactics, board, known, way.path);
      if (!plan) break;
      total += chanceOf(FLATTENING * way.value);
      position = applyMoves(position, plan);
    }
  }
  return total / (GAMES * plans);
}
