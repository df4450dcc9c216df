import type { Variant } from '../../engine/variant';
import type { Standing, Tactics } from '../player/tactics';
import { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { describe, space } from './features';
import { longPlan, wayOut } from './long-plans';
import { listUsefulMoves } from './moves';
import { tablesOf } from './tables';

/** A second look is dear. With more hosts than two, nearly every game is won without it. */
export function tacticsOf({ id }: Variant): Tactics<YukonBoard> {
  return tablesOf(id).mostHosts > 2 ? TACTICS : { ...TACTICS, secondLook: { plans: 4, nodes: 10, mostNodes: 100 } };
}

const TACTICS: Tactics<YukonBoard> = {
  boardOf: (position) => new YukonBoard(position),
  listMoves: listUsefulMoves,
  standingFrom,
  space,
  describe,
  order: 'breadth-first',
  effort: { nodes: 60, mostNodes: 500 },
  trainingEffort: { nodes: 20, mostNodes: 400 },
  moveCost: 0.025,
  winningPlans: (position) => [longPlan(position)].filter((plan) => plan !== undefined),
  wayOut,
};

function standingFrom(board: YukonBoard): () => Standing {
  const { faceDown } = board;
  const test = new DeadEndTest(board);
  test.run();
  if (!test.mayTurnUp) return () => 'dead-end';
  return () => (board.faceDown < faceDown ? 'goal' : 'on-the-way');
}
