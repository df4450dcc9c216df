import { expect, test } from 'vitest';
import { randomGame } from '../../src/game/random-game';

test('a deal in which no card can move is passed over', () => {
  const seeds = ['3', '4', '5'];
  expect(randomGame('canfield', () => seeds.shift()).seed).toBe('4');
});
