import type { Position } from '../../engine/position';
import { type Member, Portfolio } from '../search/portfolio';
import type { Search } from '../solver';
import { YukonBestFirst } from './best-first';
import { YukonBoard } from './board';
import { GREEDY, GREEDY_BOTH_WAYS, PLAIN, VARIED } from './heuristic';
import { Refutation } from './relaxed/refutation';
import { type UnmovedCards, unmovedCardsOf } from './relaxed/unmoved';
import { tablesOf } from './tables';
import { Follower } from './twins/follower';
import { TwinSearch } from './twins/twin-search';

/** The first search decides most positions in one turn of this length, before any other begins. */
const TURN = 3000;

export function search(position: Position): Search {
  return new Portfolio(position, membersFor(position));
}

function membersFor(position: Position): Member[] {
  const { id } = position.variant;
  const { isTwoWay } = tablesOf(id);
  const board = (): YukonBoard => new YukonBoard(position);
  const unmoved = (): UnmovedCards => unmovedCardsOf(board());
  const greedy: Member = {
    start: () => new YukonBestFirst(board(), isTwoWay ? GREEDY_BOTH_WAYS : GREEDY),
    proves: 'both',
    turn: TURN,
  };
  // A search that has gone wrong early rarely recovers, so this one keeps starting afresh.
  const restarting: Member = {
    start: (attempt) => new YukonBestFirst(board(), VARIED, attempt),
    proves: 'both',
    turn: TURN,
    lifetime: () => TURN,
  };
  const refutation: Member = { start: () => new Refutation(unmoved()), proves: 'losses', turn: TURN };

  if (id === 'yukon') {
    const twinWins: Member = {
      start: () => new TwinSearch(unmoved(), new Follower(board())),
      proves: 'wins',
      turn: 2 * TURN,
    };
    const twinLosses: Member = { start: () => new TwinSearch(unmoved()), proves: 'losses', turn: 10 * TURN };
    return [greedy, twinWins, restarting, refutation, twinLosses];
  }
  if (!isTwoWay) return [greedy, restarting, { ...refutation, turn: 2 * TURN }];

  // Where cards build both ways, plain exhaustion is the quicker proof of most losses.
  const exhaustive: Member = { start: () => new YukonBestFirst(board(), PLAIN), proves: 'both', turn: 4 * TURN };
  return [greedy, restarting, refutation, exhaustive];
}
