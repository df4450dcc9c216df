import AxeBuilder from '@axe-core/playwright';
import { reached } from '../fixtures/load';
import { boxesOf, expectPictureOfPosition } from './support/pixels';
import { DEAL } from './support/saved-games';
import { expect, test } from './support/test';

test('in forced colours the cards still show, and so do the cursor and the buttons’ edges', async ({
  player,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await player.open(DEAL);
  await expectPictureOfPosition(player);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(player.card('6H')).toHaveCSS('outline-style', 'solid');
  await expect(player.button('Hint')).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
});

test('piles and cards have spoken names, and the page never names a face-down card', async ({ player, page }) => {
  await player.open(DEAL);
  await expect(player.pile(3)).toMatchAriaSnapshot(`
    - 'group "column 3: 2 face down, 5 face up"':
      - button "Queen of hearts, column 3, under 4 cards"
      - button "8 of diamonds, column 3, under 3 cards"
      - button "7 of clubs, column 3, under 2 cards"
      - button "Jack of clubs, column 3, under 1 card"
      - button "Jack of diamonds, column 3"`);
  const shown = (await boxesOf(page.locator('[data-card]'))).map(({ card }) => card);
  expect(shown).toEqual(reached(DEAL).piles.flatMap(({ up }) => up));
});

test('a move, its turn-up and auto-move, a refusal and a hint are each announced once', async ({ player, page }) => {
  await player.open(DEAL);
  await expect(player.line).toContainText('Ready to play offline.');
  await page.evaluate(() => {
    window.heard = [];
    const hear = (records) =>
      heard.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    for (const region of document.querySelectorAll('[aria-live], [role="status"], [role="alert"]')) {
      new MutationObserver(hear).observe(region, { childList: true, subtree: true });
    }
  });
  await player.tap('5S');
  await player.tap('QH');
  await player.press('Hint');
  await expect
    .poll(() => page.evaluate('heard'))
    .toEqual([
      'Moved 5 of spades with 4 cards on it to column 1, on 6 of hearts. Turned up Queen of spades in column 6. Auto-moved Ace of diamonds to its foundation.',
      'Q♥ has nowhere to go.',
      expect.stringMatching(/^Move /),
    ]);
});

test('axe finds nothing on the table or in the menu', async ({ player, page }) => {
  const violations = async () => (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;
  await player.open(DEAL);
  expect(await violations()).toEqual([]);
  await player.press('Menu');
  expect(await violations()).toEqual([]);
});

test('a dialog that only scrolls once the phone is turned can then be scrolled by keyboard', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open(DEAL);
  await player.press('Share');
  const body = player.dialog('Share').locator('.body');
  await expect(body).not.toHaveAttribute('tabindex');
  await page.setViewportSize({ width: 568, height: 200 });
  await expect(body).toHaveAttribute('tabindex', '0');
});
