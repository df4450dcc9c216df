import { formatMove } from '../../src/engine/notation';
import { legalMoves } from '../../src/engine/rules';
import { after, reached } from '../fixtures/load';
import { boxesOf } from './support/pixels';
import { expectTidyAt, expectTidyForEitherHand, TALL, viewportOf } from './support/screens';
import { expect, test } from './support/test';

for (const size of ['375x667', '390x844', '844x390', '768x1024', '1280x800', '2560x1440']) {
  test(`at ${size} nothing overlaps or scrolls, for either hand`, ({ player }) =>
    expectTidyForEitherHand(player, size));
}

for (const size of ['320x568', '568x320']) {
  for (const tall of TALL) {
    test(`at ${size} a thumb picks the top, middle and bottom of ${tall.tallest} cards`, async ({ player, page }) => {
      const position = reached(tall);
      const column = position.piles.findIndex(({ down, up }) => down.length + up.length === tall.tallest);
      const cards = position.piles[column].up;
      const spreader = player.button(`Spread column ${column + 1}`);
      const spread = async () => {
        if ((await spreader.isVisible()) && (await spreader.getAttribute('aria-expanded')) === 'false')
          await player.tapOn(spreader);
        const boxes = () => boxesOf(player.pile(column + 1).locator('[data-card]'));
        await expect
          .poll(async () => Math.min(...(await boxes()).map(({ height }) => height)))
          .toBeGreaterThanOrEqual(14);
      };
      await page.setViewportSize(viewportOf(size));
      await player.open(tall);
      await player.set('Auto-move to foundations', 'Off');

      // Few of these cards have a move, so the card finder tells which one the thumb is on.
      for (const card of [cards[0], cards[cards.length >> 1], cards.at(-1)]) {
        await spread();
        await player.touch('touchStart', [await player.pointOf(player.card(card))]);
        await expect(player.line).toHaveText(
          new RegExp(`^${card[0].replace('T', '10')}${'♣♠♥♦'['CSHD'.indexOf(card[1])]} goes`),
        );
        await player.touch('touchEnd');
      }

      for (const move of legalMoves(position)
        .filter(({ card }) => cards.includes(card))
        .slice(0, 3)) {
        await spread();
        await player.drag(formatMove(move));
        await player.expectPosition(after(position, [formatMove(move)]));
        await player.press('Undo');
      }
    });
  }
}

for (const variant of ['moosehide', 'klondike-3', 'freecell', 'spider', 'scorpion', 'canfield', 'forty-thieves']) {
  test(`${variant} is tidy at every size, with a nine-digit number, the indicator and the coach`, async ({
    player,
  }) => {
    await player.open({ variant, seed: '888888888' });
    await player.set('Winnable indicator', true);
    await player.press('Review');
    await expect(player.coach).toBeVisible();
    await expectTidyAt(player, '568x320', '844x390', '320x568');
    await player.press('Close coach');
    await expectTidyAt(player, '320x568', '375x667', '390x844', '568x320', '844x390', '768x1024', '1280x800');
  });
}
