import { encodePiles } from '../../src/engine/board';
import { hideFaceDown } from '../../src/engine/position';
import { dealPosition } from '../../src/variants';
import { cardName } from './support/names';
import { expect, test } from './support/test';

const FREECELL = dealPosition({ variant: 'freecell', seed: '29' });
const COLUMNS = FREECELL.piles.slice(0, 8).map(({ up }) => up);

async function pick(player, card) {
  const name = cardName(card);
  await player.tapOn(player.button(name.split(' ')[0]));
  await player.tapOn(player.button(name));
}

async function enter(player, text) {
  await player.press('Enter deal number');
  await player.page.getByLabel('Deal number or link').fill(text);
  await player.page.keyboard.press('Enter');
}

test('a position is set up by thumb and by key, survives a reload half entered, and is explained when it cannot be', async ({
  player,
  page,
}) => {
  const [first, second, ...rest] = COLUMNS.flat();
  const open = async () => {
    await player.press('Enter deal number');
    await player.press('Set up a position');
  };
  await player.open('?seed=1&variant=freecell');
  await open();
  await pick(player, first);
  await player.tapOn(player.button('8'));
  await expect(player.button('8 of diamonds')).toHaveCount(0);
  await pick(player, second);

  await player.reload();
  await open();
  await page.keyboard.type(rest.slice(0, -1).join(''));
  await player.press('Play');
  await expect(page.getByRole('dialog')).toContainText('Q♣ is missing');
  await pick(player, rest.at(-1));
  await player.press('Play');
  await player.expectPosition(FREECELL);
  await expect(page).toHaveURL(/\?variant=freecell&board=\w{67}$/);
});

test('a pasted board is played, saved and shared, but not counted; a pasted solution replays', async ({
  player,
  page,
}) => {
  await player.open('?seed=1&variant=freecell');
  await enter(player, `My deal\r\n${COLUMNS.map((cards) => cards.join(', ').toLowerCase()).join('\r\n')}`);
  await player.expectPosition(FREECELL);
  await player.drag('8C-A');
  await player.reload();
  await player.expectMoves(1);
  await player.press('Share');
  await expect(page.getByLabel('Link to the position')).toHaveValue(/board=\w+&moves=8C-A$/);
  await expect(page.getByLabel('Moves in standard notation')).toHaveValue('5a');
  await player.press('Close');

  await enter(player, '5a 5b 5h');
  await player.expectIn('FD', 'AD');
  await player.press('Statistics');
  await expect(player.dialog('Statistics')).toBeVisible();
  await expect(page.locator('[data-stat="played"]').filter({ hasText: /[1-9]/ })).toHaveCount(0);
  await player.press('Close');

  await enter(player, '2147599980');
  await player.press('Deal theirs');
  await player.expectIn('1', 'JD');
  await expect(page).toHaveURL(/seed=ms2147599980/);
});

test('beside real cards, a card that turns up is asked for, and nothing is called proved', async ({ player, page }) => {
  const board = encodePiles(hideFaceDown(dealPosition({ variant: 'klondike', seed: '3' })).piles);
  await player.open(`?variant=klondike&board=${board}`);
  await player.press('Can I still win?');
  await expect(player.coach).toContainText(/Following hints wins about \d+%.*nothing can be proved/);

  await player.tap('AS');
  await expect(player.dialog('Which card is it?')).toContainText('column 3');
  await player.press('Cancel the move');
  await player.expectMoves(0);
  await player.tap('AS');
  await pick(player, '9D');
  await player.expectIn('3', '9D');
  await player.reload();
  await player.expectIn('3', '9D');
  await player.expectMoves(1);
  expect(page.url()).not.toContain(board);
});
