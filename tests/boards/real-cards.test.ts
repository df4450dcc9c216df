import { expect, test } from 'vitest';
import { encodePiles, standInShown } from '../../src/engine/board';
import { faceOf } from '../../src/engine/card';
import { finishingLine } from '../../src/engine/finish';
import { DRAW } from '../../src/engine/move';
import { formatMove, parseMove, replay } from '../../src/engine/notation';
import { hideFaceDown, hideUnknown } from '../../src/engine/position';
import { positionToJson } from '../../src/engine/position-json';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { lineOf, newGame, positionOf } from '../../src/game/game';
import { DEFAULT_SETTINGS } from '../../src/game/settings';
import { Store } from '../../src/game/store';
import { advise } from '../../src/solver/advise';
import { loadSolver } from '../../src/solver/load';
import { dealPosition, VARIANTS } from '../../src/variants';
import { unwrap } from '../fixtures/load';

const seen = (position) => positionToJson(hideFaceDown(position));

test.each(VARIANTS.filter(({ id }) => id !== 'freecell'))(
  '$id keeps in step with real cards that are named as they turn up',
  ({ id }) => {
    let real = dealPosition({ variant: id, seed: '11' });
    const board = encodePiles(hideFaceDown(real).piles);
    const store = new Store(
      newGame({ variant: id, seed: '', board }),
      { ...DEFAULT_SETTINGS, autoMove: 'off' },
      () => 0,
    );
    const table = () => positionOf(store.state.game);
    expect(
      hideUnknown(table())
        .piles.flatMap(({ down }) => down)
        .filter(Boolean),
    ).toEqual([]);
    expect(finishingLine(table())).toBeUndefined();

    let named = 0;
    for (let turn = 0; turn < 60 && legalMoves(real).length > 0; turn++) {
      const moves = legalMoves(real);
      const made = moves[(turn * 7) % moves.length];
      const move = unwrap(parseMove(table(), formatMove(made)));
      const unnamed = () => standInShown(table(), applyMove(table(), move));
      for (let shown = unnamed(); shown; shown = unnamed()) {
        named++;
        store.dispatch({ type: 'move', move });
        expect(store.state.game.cursor).toBe(turn);
        const card = real.piles.find(({ id }) => id === shown.pile.id).down[shown.pile.down.indexOf(shown.card)];
        store.dispatch({ type: 'name', standIn: shown.card, face: faceOf(card) });
      }
      store.dispatch({ type: 'move', move });
      real = applyMove(real, made);
      expect(seen(table())).toEqual(seen(real));
    }
    expect(named).toBeGreaterThan(0);

    const { game } = store.state;
    expect(seen(unwrap(replay(dealPosition(game), lineOf(game).map(formatMove))).at(-1).position)).toEqual(seen(real));
  },
);

test('Hint asks for a pass through an endless stock that was not entered, and still gives a chance', async () => {
  const board = encodePiles(hideFaceDown(dealPosition({ variant: 'klondike-3', seed: '11' })).piles);
  const known = hideUnknown(dealPosition({ variant: 'klondike-3', seed: '', board }));
  const { plans, stuck, chance } = advise(await loadSolver(known.variant), known);
  expect({ plans, stuck }).toEqual({ plans: [[DRAW]], stuck: false });
  expect(chance).toBeGreaterThan(0);
  expect(chance).toBeLessThan(1);
});
