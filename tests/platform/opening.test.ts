import { describe, expect, test } from 'vitest';
import { unwrap } from '../fixtures/load';
import { openTab, pass } from './browser';
import { DEAL, deal, lineIn, openDeal, play, playOn, tally, win } from './play';

async function leaveGameUnfinished() {
  const tab = await openDeal();
  playOn(tab, 3);
  await pass();
  tab.kill();
  return tab.game;
}

describe('a visit opens on', () => {
  test('an Easy deal of Yukon the first time, and the same deal the next', async () => {
    const first = await openTab();
    expect(first).toMatchObject({ game: { variant: 'yukon', grade: 'easy' } });
    expect(first.location.search).toBe(`?seed=${first.game.seed}&variant=yukon`);
    expect(await first.saves.recentGames()).toEqual([]);
    const next = await openTab();
    expect([next.game.id, next.dealtAtRandom]).toEqual([first.game.id, undefined]);
  });

  test.each(['', '?variant=yukon', '?seed=4', DEAL])('the saved game, for “%s”', async (query) => {
    const saved = await leaveGameUnfinished();
    const tab = await openTab(query);
    expect(tab.game).toEqual(saved);
    expect(tab.left).toBeUndefined();
  });

  test.each(['?variant=russian', '?seed=5', '?seed=4&variant=roslin', `${DEAL}&moves=AD-F`])(
    'another game for “%s”, with a way back',
    async (query) => {
      const saved = await leaveGameUnfinished();
      const tab = await openTab(query);
      expect(tab.game.id).not.toBe(saved.id);
      expect(tab.left).toEqual(saved);
      expect((await openTab(DEAL)).game.id).toBe(saved.id);
    },
  );

  test('the saved game, untouched, after a bad link', async () => {
    const saved = await leaveGameUnfinished();
    const tab = await openTab('?seed=abc');
    expect(tab).toMatchObject({ game: saved, linkError: { kind: 'not-a-number', text: 'abc' } });
    expect(tab.left).toBeUndefined();
    expect(tab.location.search).toBe(DEAL);
  });

  test('a new deal of the variant last played', async () => {
    const other = await openTab('?variant=alaska');
    other.kill();
    expect((await openTab()).game.variant).toBe('alaska');
  });
});

test('a reload after a win deals anew, and leaves the kind of deal to the setting', async () => {
  const tab = await openDeal();
  win(tab);
  await pass();
  const { game, dealtAtRandom } = await tab.reload();
  expect([game.variant, game.cursor, dealtAtRandom]).toEqual(['yukon', 0, true]);
  expect(game.seed).not.toBe('4');
});

describe('a reload gives back', () => {
  test('the undo and redo history and the clock, which stood still meanwhile', async () => {
    const tab = await openDeal();
    playOn(tab, 5);
    tab.dispatch({ type: 'undo' });
    await pass(700);
    tab.setHidden(true);
    await pass(500);
    const { game } = await tab.reload();
    expect(game).toEqual({ ...tab.game, elapsedMs: 700 });
    expect(game.turns).toHaveLength(5);
  });

  test('a game from a link with moves, though the deal has a game of the player’s', async () => {
    await leaveGameUnfinished();
    const tab = await openTab(`${DEAL}&moves=5S-1`);
    await openTab('?seed=77');
    const reloaded = await tab.reload();
    expect(reloaded.game).toEqual(tab.game);
    play(reloaded, 'AD-F');
    expect(reloaded.game.cursor).toBe(2);
    expect(await tally(reloaded)).toEqual({ played: 1, won: 0 });
  });

  test('the game on screen, when New game has outrun the address bar', async () => {
    const tab = await openTab();
    for (let seed = 1; seed <= 300; seed++) deal(tab, String(seed));
    expect(tab.replaceState.mock.calls.length).toBeLessThan(40);
    expect((await tab.reload()).game.seed).toBe('300');
  });
});

test('the address bar catches up with a held N key, within WebKit’s limit', async () => {
  const tab = await openTab();
  for (let seed = 1; seed <= 600; seed++) {
    deal(tab, String(seed));
    await pass(50);
  }
  expect(tab.replaceState.mock.calls.length).toBeLessThan(100);
  await pass(600);
  expect(tab.location.search).toBe('?seed=600&variant=yukon');
});

test('an entered number resumes its unfinished game, with the time at which it was left', async () => {
  const tab = await openDeal();
  playOn(tab, 2);
  await pass(400);
  deal(tab, '9');
  const { game } = unwrap(await tab.device.destinationOf('#4', 'yukon'));
  expect([lineIn(game), game.elapsedMs]).toEqual(['AD-F.5S-1', 400]);
  expect(unwrap(await tab.device.destinationOf('4', 'russian')).game.turns).toEqual([]);
  expect(unwrap(tab.device.linkTo(game))).toBe(`https://example.test/yukon/${DEAL}`);
});
