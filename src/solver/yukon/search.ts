import type { Position } from '../../engine/position';
import { LazyBestFirst } from '../search/lazy-best-first';
import { type Member, Portfolio } from '../search/portfolio';
import type { Search } from '../solver';
import { YukonBoard } from './board';
import { Refutation } from './relaxed/refutation';
import { unmovedCardsOf } from './relaxed/unmoved';
import { GREEDY, GREEDY_BOTH_WAYS, PLAIN, VARIED, type Weights, YukonStrategy } from './strategy';
import { FollowedSearch } from './twins/follower';
import { twinSearch } from './twins/twin-strategy';

/** The first search decides most positions in one turn of this length, before any other begins. */
const TURN = 3000;

export function search(position: Position): Search {
  return new Portfolio(position, membersFor(position));
}

export function bestFirst(board: YukonBoard, weights: Weights, seed = 0): LazyBestFirst<YukonBoard> {
  return new LazyBestFirst(board, new YukonStrategy(board, weights, seed));
}

function membersFor(position: Position): Member[] {
  const board = new YukonBoard(position);
  const { isTwoWay, hasTwins } = board.tables;
  const greedy: Member = {
    start: () => bestFirst(board, isTwoWay ? GREEDY_BOTH_WAYS : GREEDY),
    proves: 'both',
    turn: TURN,
  };
  // A search that has gone wrong early rarely recovers, so this one keeps starting afresh.
  const restarting: Member = {
    start: (attempt) => bestFirst(board, VARIED, attempt),
    proves: 'both',
    turn: TURN,
    lifetime: () => TURN,
  };
  const refutation: Member = { start: () => new Refutation(unmovedCardsOf(board)), proves: 'losses', turn: TURN };

  if (hasTwins) {
    // These find the wins that need one exact order, and the losses that involve the whole table.
    const twinWins: Member = { start: () => new FollowedSearch(position), proves: 'wins', turn: 2 * TURN };
    const twinLosses: Member = { start: () => twinSearch(unmovedCardsOf(board)), proves: 'losses', turn: 10 * TURN };
    return [greedy, twinWins, restarting, refutation, twinLosses];
  }
  if (!isTwoWay) return [greedy, restarting, { ...refutation, turn: 2 * TURN }];

  // Where cards build both ways, plain exhaustion is the quicker proof of most losses.
  const exhaustive: Member = { start: () => bestFirst(board, PLAIN), proves: 'both', turn: 4 * TURN };
  return [greedy, restarting, refutation, exhaustive];
}
