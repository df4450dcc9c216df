import { cardName } from './support/names';
import { expect, test } from './support/test';
import { expectWin, playToFinish, WON_GAMES, winByTouchOffline, YUKON } from './support/whole-games';

test.use({ reducedMotion: 'no-preference' });

for (const deal of WON_GAMES) {
  test(`${deal.variant} is won by touch at 320×568 with the server stopped`, ({ player }) =>
    winByTouchOffline(player, deal));
}

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1000, height: 680 }, hasTouch: false, reducedMotion: 'reduce' });

  test('a game is won by mouse', async ({ player }) => {
    await player.open(YUKON);
    await playToFinish(player, YUKON, (move) => player.dragWithMouse(move));
    await player.press('Auto-finish');
    await expectWin(player);
  });
});

test.describe('with no pointer', () => {
  test.use({ hasTouch: false, reducedMotion: 'reduce' });

  test('a game is won with Tab, the arrow keys and Enter alone', async ({ player, page }) => {
    const cursor = () =>
      page.evaluate(() => ({
        card: document.activeElement.dataset.card,
        pile: document.activeElement.parentElement.dataset.pile,
      }));
    const steer = async (key, part, wanted) => {
      for (let presses = 0; (await cursor())[part] !== wanted; presses++) {
        expect(presses).toBeLessThan(52);
        await page.keyboard.press(key);
      }
    };

    await player.open(YUKON);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await playToFinish(player, YUKON, async (move) => {
      const [card, to] = move.split('-');
      const [from] = Object.entries(await player.piles()).find(([, cards]) => cards.includes(card));
      await steer('ArrowRight', 'pile', from);
      await page.keyboard.press('End');
      await steer('ArrowUp', 'card', card);
      await page.keyboard.press('Enter');
      await (to === 'F' ? steer('ArrowUp', 'pile', `F${card[1]}`) : steer('ArrowLeft', 'pile', to));
      await page.keyboard.press('Space');
    });
    await expect(async () => {
      await page.keyboard.press('Tab');
      await expect(player.button('Auto-finish')).toBeFocused({ timeout: 100 });
    }).toPass();
    await page.keyboard.press('Enter');
    await expectWin(player);
  });

  for (const deal of WON_GAMES.filter(({ variant }) => ['yukon', 'klondike-3'].includes(variant))) {
    test(`${deal.variant} is won from the accessibility tree alone`, async ({ player, page }) => {
      const speech = page.locator('[aria-live]');
      const pressPile = (name) => page.getByRole('group', { name }).getByRole('button').last().press('Enter');
      await player.open(deal);
      await playToFinish(player, deal, async (move) => {
        if (move === 'S') {
          await page
            .getByRole('button', { name: /^(Draw from the stock|Empty stock: turn the waste over)/ })
            .press('Enter');
          return expect(speech).toHaveText(/^(Drew|Turned the waste over)/);
        }
        const [card, to] = move.split('-');
        await page.getByRole('button', { name: new RegExp(`^${cardName(card)},`) }).press('Enter');
        await expect(speech).toHaveText(
          new RegExp(`^Picked up ${cardName(card)}.*go to .*${to === 'F' ? 'foundation' : to}`),
        );
        await pressPile(to === 'F' ? `${cardName(card).split(' ').at(-1)} foundation:` : `column ${to}:`);
        await expect(speech).toHaveText(new RegExp(`^Moved ${cardName(card)}`));
      });
      await player.button('Auto-finish').press('Enter');
      await expectWin(player);
    });
  }
});
