import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { YukonBestFirst } from '../../../src/solver/yukon/best-first';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { GREEDY } from '../../../src/solver/yukon/heuristic';
import { unmovedCardsOf } from '../../../src/solver/yukon/relaxed/unmoved';
import { Follower } from '../../../src/solver/yukon/twins/follower';
import { TwinSearch } from '../../../src/solver/yukon/twins/twin-search';
import { dice } from '../support/dice';
import { play, wander } from '../support/lines';
import { canBeWon, latePositions } from './late-positions';
import { deal } from './solve-checks';

const NODES = 2000;

const twinSearch = (position, follower) => new TwinSearch(unmovedCardsOf(new YukonBoard(position)), follower);
const isRefuted = (position) => twinSearch(position).run(NODES) === 'exhausted';

/** Random play soon leaves few ways to win, if any, and that is where a wrong pruning shows. */
function strayPositions(count) {
  const random = dice(count);
  return Array.from({ length: count }, (_, index) => wander(deal('yukon', 60_001 + index), random.below(30), random));
}

export function testTwinSearch(count) {
  test('it refutes no late position that an unpruned search wins, and most that it loses', () => {
    const positions = [...latePositions('yukon', 2 * count)];
    const truths = positions.map((position) => canBeWon(position, NODES));
    const winnable = positions.filter((_, index) => truths[index] === true);
    const lost = positions.filter((_, index) => truths[index] === false);
    expect(winnable.length).toBeGreaterThan(count / 4);
    expect(winnable.filter(isRefuted).map(positionToJson)).toEqual([]);
    expect(lost.filter(isRefuted).length).toBeGreaterThan(0.8 * lost.length);
  });

  const positions = strayPositions(count);

  test('it refutes no early position that the best-first search wins', () => {
    const refuted = positions.filter(isRefuted);
    const isWonAnyway = (position) => new YukonBestFirst(new YukonBoard(position), GREEDY).run(5 * NODES) === 'found';
    expect(refuted.length).toBeGreaterThan(count / 10);
    expect(refuted.filter(isWonAnyway).map(positionToJson)).toEqual([]);
  });

  test('with a follower, its wins are real', () => {
    let wins = 0;
    for (const position of positions) {
      const search = twinSearch(position, new Follower(new YukonBoard(position)));
      if (search.run(NODES / 4) !== 'found') continue;
      expect(isWon(play(position, search.line(position)))).toBe(true);
      wins++;
    }
    expect(wins).toBeGreaterThan(count / 10);
  });
}
