import { takeTurn } from '../../../src/game/play/auto-move';
import { loadFixture, movesFrom, reached } from '../../fixtures/load';
import { expect } from './test';

/** `turns` are the player's moves that bring each deal to Auto-finish, with auto-move on. */
export const WON_GAMES = loadFixture('won-games');
export const [YUKON] = WON_GAMES;

export async function playToFinish(player, deal, makeMove) {
  let position = reached(deal);
  for (const move of deal.turns) {
    await expect(player.button('Auto-finish')).toBeHidden();
    await makeMove(move);
    position = takeTurn(position, movesFrom(position, move)[0], 'safe').position;
    await player.expectPosition(position);
  }
  await player.expectMoves(deal.turns.length);
}

export async function expectWin(player) {
  await expect(player.dialog('You won')).toBeVisible();
  const piles = Object.entries(await player.piles());
  expect(piles.filter(([id, cards]) => cards.length !== (id.startsWith('F') ? 1 : 0))).toEqual([]);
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
  for (const [name, figure] of Object.entries({
    played: '1',
    won: '1',
    'win-rate': '100',
    'best-time': /^\d+:\d\d$/,
  })) {
    await expect(player.page.locator(`[data-variant="${deal.variant}"] [data-stat="${name}"]`)).toHaveText(figure);
  }
}
