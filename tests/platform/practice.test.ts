import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/rules';
import { newGame } from '../../src/game/game';
import { shownGame } from '../../src/game/state';
import { pass, storedRecords } from './browser';
import { openDeal, playOn } from './play';

test('the moves of a lesson or a puzzle change nothing that is stored', async () => {
  const tab = await openDeal();
  playOn(tab, 3);
  await pass(1000);
  const before = await storedRecords();

  const game = newGame({ variant: 'klondike', seed: '1' });
  tab.dispatch({ type: 'mode', mode: { kind: 'practising', label: 'Puzzle', game } });
  tab.dispatch({ type: 'move', move: legalMoves(game.start)[0] });
  await pass(1000);
  expect(shownGame(tab.store.state).cursor).toBe(1);
  expect(await storedRecords()).toEqual(before);
});
