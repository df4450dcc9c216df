import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DRAW } from '../../src/engine/move';
import { watchForDeadEnds } from '../../src/ui/dead-ends';
import { positionFromJson } from '../../src/variants/from-json';
import { tableFor } from '../game/table-for';

vi.mock('../../src/ui/dialogs/dialog', () => ({ whenNoDialog: (open) => open() }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('No more moves opens once for a player who then goes round the stock, and again after Undo', () => {
  const table = tableFor(
    positionFromJson({
      variant: 'klondike',
      columns: ['3C', '3S', '5C', '5S', '7C', '7S', '9C'].map((card) => ({ down: [], up: [card] })),
      foundations: { C: 0, S: 0, H: 0, D: 0 },
      stock: ['JC', 'JS', 'QC'],
    }),
  );
  const [noMoreMoves, saves] = [vi.fn(), { noteDeadEnd: vi.fn() }];
  watchForDeadEnds({ store: table.store, saves, hinter: { isStuck: async () => true }, messages: {}, noMoreMoves });
  for (let draw = 0; draw < 3; draw++) {
    vi.runAllTimers();
    table.do('move', { move: DRAW });
  }
  vi.runAllTimers();
  expect(table.game().cursor).toBe(3);
  expect(noMoreMoves).toHaveBeenCalledTimes(1);
  expect(saves.noteDeadEnd).toHaveBeenCalledTimes(1);

  table.do('undo');
  vi.runAllTimers();
  expect(noMoreMoves).toHaveBeenCalledTimes(2);
});
