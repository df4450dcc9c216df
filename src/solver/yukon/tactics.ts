import type { Variant } from '../../engine/variant';
import type { Standing, Tactics } from '../player/tactics';
import { spellPath } from '../search/paths';
import { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { describe, space } from './features';
import { longPlan, wayOut } from './long-plans';
import { listUsefulMoves } from './moves';
import { neededMoves } from './needed-moves';
import { tablesOf } from './tables';

export function tacticsOf({ id }: Variant): Tactics<YukonBoard> {
  const { isTwoWay, mostHosts, hasTwins } = tablesOf(id);
  // With so many hosts nearly every game is won, and a second look is dear.
  if (mostHosts > 3) return TACTICS;
  if (!isTwoWay) {
    return {
      ...TACTICS,
      planOf: (board, position, path) => spellPath(board, position, neededMoves(board, path)),
      // Yukon's own prior was tuned by playing, and ranks plans as well as the network. Half of each is a little better.
      trust: hasTwins ? 0.5 : 1,
      secondLook: { plans: 6, nodes: 6, mostNodes: 60 },
    };
  }
  // Building both ways leaves much to tidy before a turn-up, so looking further pays. In Yukon itself it won no more.
  return { ...TACTICS, effort: { nodes: 300, mostNodes: 1000 }, secondLook: { plans: 4, nodes: 8, mostNodes: 80 } };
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
