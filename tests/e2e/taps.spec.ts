import { putFinger, quickTaps, shifted } from './support/fingers';
import { expect, test } from './support/test';

const FANNED_WASTE = '?seed=1&variant=klondike-3&moves=AS-F.AH-F.JS-1.9D-2.3H-4.S';

async function tapInTurn(player, first, second, gap) {
  player.pause();
  const start = player.now();
  await (await putFinger(player, first, start)).lift();
  await (await putFinger(player, second, start + gap)).lift();
  player.pause();
}

test('a stock that cannot come round again does not repeat, and says so', async ({ player }) => {
  for (const variant of ['spider-2', 'forty-thieves']) {
    await player.open({ variant, seed: 3 });
    await quickTaps(player, shifted(await player.pointOf(player.pile('S')), -3, 3), { apart: 3 });
    await expect(player.line).toContainText('A double tap counts as one');
    await player.expectMoves(1);
  }
});

test('a tap on a covered card of the waste plays no other', async ({ player }) => {
  await player.open(FANNED_WASTE);
  const { x, y, height } = await player.card('4D').boundingBox();
  await player.tapAt({ x: x - 4, y: y + height / 2 });
  await expect(player.line).toContainText('Only the top card plays');
  await player.expectIn('W', '4D');
});

test('a quick tap on the next column counts', async ({ player }) => {
  await player.open('?seed=4');
  await player.set('Tap a card to', 'Pick it up, then tap its place');
  const from = await player.pointOf(player.card('8D'));
  await tapInTurn(player, shifted(from, 10), shifted(from, 35), 0.35);
  await player.expectIn('4', '8D');
});

test('New game during a puzzle deals the player’s own game', async ({ player, page }) => {
  await player.open('?seed=4');
  await player.open('?seed=47&variant=russian&puzzle=1');
  await expect(player.button('Show the answer')).toBeVisible();
  await page.keyboard.press('n');
  await expect(page).not.toHaveURL(/seed=4&/);
  await expect(page).toHaveURL(/variant=yukon/);
});
