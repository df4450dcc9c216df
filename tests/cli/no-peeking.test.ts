import { expect, test } from 'vitest';
import { countUnknown, hideUnknown } from '../../src/engine/position';
import { positionToJson } from '../../src/engine/position-json';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { dice } from '../solver/support/dice';
import { wander } from '../solver/support/lines';
import { answersTo } from './command';

/** The same table to look at, with the cards that the player cannot know in the reverse order. */
function swapUnknown(position) {
  const known = hideUnknown(position).piles;
  const unknown = position.piles.flatMap(({ down }, pile) => down.filter((_, depth) => !known[pile].down[depth]));
  const piles = known.map((pile) => ({ ...pile, down: pile.down.map((card) => card ?? unknown.pop()) }));
  return { ...position, piles };
}

test('in every variant, swapping the face-down cards leaves the hint as it was', () => {
  const positions = VARIANT_IDS.flatMap((variant) =>
    [0, 8].map((moves) => wander(dealPosition({ variant, seed: '7' }), moves, dice(moves))),
  );
  const requests = positions.map(positionToJson);
  const swapped = positions.map(swapUnknown).map(positionToJson);
  positions.forEach((position, index) => {
    if (countUnknown(position) > 1) expect(swapped[index]).not.toEqual(requests[index]);
  });

  const { status, answers } = answersTo(['hint'], [...requests, ...swapped]);
  const hints = answers.splice(0, requests.length);
  expect(status).toBe(0);
  expect(answers).toEqual(hints);
  const advised = requests.filter((_, index) => hints[index].line.length > 0).map(({ variant }) => variant);
  expect([...new Set(advised)]).toEqual(VARIANT_IDS);
});
