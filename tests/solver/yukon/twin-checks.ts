import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { unmovedCardsOf } from '../../../src/solver/yukon/relaxed/unmoved';
import { bestFirst } from '../../../src/solver/yukon/search';
import { GREEDY } from '../../../src/solver/yukon/strategy';
import { FollowedSearch } from '../../../src/solver/yukon/twins/follower';
import { twinSearch } from '../../../src/solver/yukon/twins/twin-strategy';
import { dice } from '../support/dice';
import { play, wander } from '../support/lines';
import { canBeWon, latePositions } from './late-positions';
import { deal } from './solve-checks';

const NODES = 2000;

const isRefuted = (position) => twinSearch(unmovedCardsOf(new YukonBoard(position))).run(NODES) === 'exhausted';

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
    const isWonAnyway = (position) => bestFirst(new YukonBoard(position), GREEDY).run(5 * NODES) === 'found';
    expect(refuted.length).toBeGreaterThan(count / 10);
    expect(refuted.filter(isWonAnyway).map(positionToJson)).toEqual([]);
  });

  test('with a follower, its wins are real', () => {
    let wins = 0;
    for (const position of positions) {
      const search = new FollowedSearch(position);
      if (search.run(NODES / 4) !== 'found') continue;
      expect(isWon(play(position, search.line(position)))).toBe(true);
      wins++;
    }
    expect(wins).toBeGreaterThan(count / 10);
  });
}
