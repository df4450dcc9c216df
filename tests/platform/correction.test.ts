import { expect, test } from 'vitest';
import { formatMove, formatMoves } from '../../src/engine/notation';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { newGame, positionOf } from '../../src/game/game';
import { shownCorrection } from '../../src/game/state';
import { inTime, openTab, pass } from './browser';

const KEY = 'yukon-solitaire:correction';

function shownIn(tab) {
  const { played, better, hint } = shownCorrection(tab.store.state) ?? {};
  return played && [formatMove(played), formatMove(better), hint && formatMoves(hint)];
}

async function tryAgain({ variant = 'yukon', cursor = 2, hasHint = true } = {}) {
  const tab = await openTab(`?seed=4&variant=${variant}`);
  for (let turn = 0; turn < 3; turn++) tab.dispatch({ type: 'move', move: legalMoves(positionOf(tab.game))[0] });
  const game = { ...tab.game, cursor };
  const position = positionOf(game);
  const [played, better] = legalMoves(position);
  const hint = hasHint ? [better, legalMoves(applyMove(position, better))[0]] : undefined;
  tab.dispatch({ type: 'mode', mode: { kind: 'reviewing', game, correction: { position, played, better, hint } } });
  tab.dispatch({ type: 'try-again' });
  await pass(1000);
  return { tab, said: [formatMove(played), formatMove(better), hint && formatMoves(hint)] };
}

test.each([{}, { cursor: 0 }, { variant: 'spider' }])(
  'a correction outlasts a reload and a new visit: %o',
  async (way) => {
    const { tab, said } = await tryAgain(way);
    expect(shownIn(tab)).toEqual(said);
    expect(shownIn(await tab.reload())).toEqual(said);
    expect(shownIn(await openTab())).toEqual(said);
  },
);

test('a correction that is not proved to keep the win ends with the review', async () => {
  const { tab } = await tryAgain({ hasHint: false });
  expect(shownIn(tab)).toBeUndefined();
});

test('a correction comes back when its game is resumed', async () => {
  const { tab, said } = await tryAgain();
  const { id } = tab.game;
  tab.dispatch({ type: 'open', game: newGame({ variant: 'spider', seed: '4' }) });
  expect(shownIn(tab)).toBeUndefined();
  tab.dispatch({ type: 'open', game: await inTime(tab.saves.loadGame(id)) });
  expect(shownIn(tab)).toEqual(said);
});

test('a correction outlasts a retry from a move that the coach had nothing to say about', async () => {
  const { tab, said } = await tryAgain();
  tab.dispatch({ type: 'mode', mode: { kind: 'reviewing', game: { ...tab.game, cursor: 1 } } });
  tab.dispatch({ type: 'try-again' });
  tab.dispatch({ type: 'redo' });
  expect(shownIn(tab)).toEqual(said);
});

test('a fresh game of the same deal gets no help from it', async () => {
  const { tab } = await tryAgain({ cursor: 0 });
  tab.dispatch({ type: 'open', game: newGame(tab.game) });
  expect(shownIn(tab)).toBeUndefined();
});

test.each(['line', 'played', 'better', 'hint', 'variant'])('one with a damaged %s is passed over', async (field) => {
  const { tab } = await tryAgain();
  localStorage.setItem(KEY, JSON.stringify({ ...JSON.parse(localStorage.getItem(KEY)), [field]: 'XX-9' }));
  const next = await tab.reload();
  expect([next.game.id, shownIn(next)]).toEqual([tab.game.id, undefined]);
});
