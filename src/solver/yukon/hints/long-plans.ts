import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import { applyMoves } from '../../../engine/rules';
import { YukonBoard } from '../board';
import { turnsUp } from '../packed-move';
import { Lookahead } from './lookahead';
import { findRoute } from './route';
import { wasIrreversible } from './useful-moves';

const NODES_PER_ROUTE = 4_000;
const NODES_IN_ALL = 100_000;
const MOST_POSITIONS = 10_000;
const ENOUGH_PLANS = 3;

/**
 * Plans for a goal too far off for a full search, the shortest first.
 *
 * A route is found greedily, so one move along it the next search may choose another, and lead straight back.
 * Each plan therefore starts by the shortest way to an irreversible move that still leaves a route.
 * That way gets shorter with each move, and a game has only so many irreversible moves.
 */
export function longPlans(position: KnownPosition): Plan[] {
  if (findRoute(position, NODES_PER_ROUTE).isImpossible) return [];
  const board = new YukonBoard(position);
  const plans: Plan[] = [];
  let nodes = 0;
  const isDone = (): boolean => plans.length === ENOUGH_PLANS || nodes > NODES_IN_ALL;

  const lookahead: Lookahead = new Lookahead(board, (node, move) => {
    if (isDone()) return false;
    if (!wasIrreversible(board, move)) return true;
    const start = lookahead.planTo(node);
    const route = turnsUp(move) ? { moves: [], nodes: 0 } : findRoute(applyMoves(position, start), NODES_PER_ROUTE);
    nodes += route.nodes;
    if (route.moves) plans.push([...start, ...route.moves]);
    return false;
  });
  while (plans.length === 0 && !lookahead.isExhausted && lookahead.size <= MOST_POSITIONS) lookahead.deepen();
  return plans.sort((a, b) => a.length - b.length);
}
