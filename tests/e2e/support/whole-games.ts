import { takeTurn } from '../../../src/game/play/auto-move';
import { loadFixture, reached } from '../../fixtures/load';
import { expect } from './test';

/** `turns` are the player's moves that bring each deal to Auto-finish, with auto-move on. */
export const WON_GAMES = loadFixture('won-games');
export const [YUKON] = WON_GAMES;

export async function playToFinish(player, deal, makeMove) {
  let position = reached(deal);
  for (const move of deal.turns) {
    await expect(player.button('Auto-finish')).toBeHidden();
    await makeMove(move);
    position = takeTurn(position, readMove(move), 'safe').position;
    await player.expectPosition(position);
  }
  await player.expectMoves(deal.turns.length);
}

export async function expectWin(player) {
  await expect(player.dialog('You won')).toBeVisible();
  expect(await player.piles()).toMatchObject({ FC: ['KC'], FS: ['KS'], FH: ['KH'], FD: ['KD'] });
}

export async function winByTouchOffline(player, deal) {
  await player.open();
  await player.goOffline();
  await player.open(deal);
  await playToFinish(player, deal, (move) => player.drag(move));
  await player.button('Auto-finish').tap();
  await expectWin(player);

  await player.press('Close');
  await player.press('Statistics');
  const figures = player.page.locator(`[data-variant="${deal.variant}"] [data-stat]`);
  await expect(figures).toHaveText(['1', '1', '100', '1/1', /^\d+:\d\d$/, /^\d+$/, '1', '1']);
}
