import { expect, test } from 'vitest';
import { cardMoves } from '../../src/engine/rules';
import { dealOf, sceneFor } from './scenes';

function cardsThatAre(mobility, position, settings) {
  const marked = [...sceneFor(position, '320x568', settings).mobility];
  return marked.flatMap(([card, its]) => (its === mobility ? card : [])).sort();
}

test('in Forty Thieves every covered card is shown as fixed, and in Yukon none is', () => {
  const position = dealOf('forty-thieves');
  expect(cardsThatAre('fixed', position)).toEqual(position.piles.flatMap(({ up }) => up.slice(0, -1)).sort());
  expect(cardsThatAre('fixed', dealOf('yukon'))).toEqual([]);
});

test('cards that can move are marked only if the player asks', () => {
  const position = dealOf('yukon');
  const movable = [...new Set(cardMoves(position).map(({ card }) => card))].sort();
  expect(movable).not.toEqual([]);
  expect(cardsThatAre('movable', position, { markMovable: true })).toEqual(movable);
  expect(cardsThatAre('movable', position)).toEqual([]);
});
