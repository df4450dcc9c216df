import type { Plan } from '../../engine/advice';
import { DRAW, type Move } from '../../engine/move';
import type { KnownPosition } from '../../engine/position';
import { gainOf } from '../../engine/progress';
import { applyMove, isLegal } from '../../engine/rules';
import { BestFirst } from '../search/best-first';
import { BreadthFirst } from '../search/breadth-first';
import { spellPath } from '../search/paths';
import { FortyThievesBoard } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listCardMoves } from './moves';

const NODES_PER_MOVE = 1500;
const MOST_NODES = 50_000;

export function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const tidying = tidyingPlan(position);
  const canDraw = isLegal(position, DRAW);
  if (tidying) yield tidying;
  if (canDraw) yield [DRAW];

  const board = new FortyThievesBoard(position);
  const { atHome, wasteEnd } = board;
  const search = new BreadthFirst(board, {
    listMoves: listCardMoves,
    isGoal: () => board.atHome > atHome || board.wasteEnd < wasteEnd,
  });
  for (const path of search.goals(canDraw ? NODES_PER_MOVE : MOST_NODES)) yield spellPath(board, position, path);
  return !canDraw && search.status === 'exhausted';
}

/**
 * Chooses move after move, each as if asked afresh, as far as the first progress. So asking again on the way gives the
 * rest of the same plan. Nothing, if the choices go round in a circle or come to an end.
 */
function tidyingPlan(start: KnownPosition): Plan | undefined {
  const plan: Move[] = [];
  const seen = new Set<string>();
  for (let position = start; !gainOf(start, position); ) {
    const move = bestMove(position);
    const table = position.piles.map(({ up }) => up.join()).join(' ');
    if (!move || seen.has(table)) return undefined;
    seen.add(table);
    plan.push(move);
    position = applyMove(position, move);
  }
  return plan;
}

/** The first move towards the tidiest table in reach, or the draw if the table is that already. */
function bestMove(position: KnownPosition): Move | undefined {
  const board = new FortyThievesBoard(position);
  const score = (): number => disorderOf(board, WEIGHTS);
  const search = new BestFirst(board, { listMoves: listCardMoves, score, moveCost: WEIGHTS.move });
  search.run(NODES_PER_MOVE);
  const [move] = search.bestPath();
  if (move !== undefined && search.bestScore + WEIGHTS.move < score()) return board.spell(move, position)[0];
  return isLegal(position, DRAW) ? DRAW : undefined;
}
