import { reached } from '../fixtures/load';
import { putFinger, quickTaps, shifted } from './support/fingers';
import { expectOutline, isTargetGreen } from './support/pixels';
import { DEAL } from './support/saved-games';
import { expect, test } from './support/test';

test('among ten columns, a near miss goes to the card meant, and a card that cannot lift says why', async ({
  player,
}) => {
  // The columns end in Q♥, 9♠, A♥ 2♠, Q♥, 3♣, A♠, 4♠, K♠, 6♦ and 10♦. The Four and the Six have nowhere to go.
  const spider = { variant: 'spider', seed: '1', moves: ['S'] };
  const expectThenUndo = async (move) => {
    await player.expectPosition(reached({ ...spider, moves: ['S', move] }));
    await player.press('Undo');
  };
  await player.open(spider);
  const boxOf = (card) => player.card(card).boundingBox();
  const [four, buried, two] = await Promise.all(['4S7', 'AH3', '2S3'].map(boxOf));

  await player.tapAt(shifted(four, 2, four.height / 2));
  await expectThenUndo('AS6-3');
  await player.tapAt(shifted(buried, buried.width / 2, buried.height - 2));
  await expectThenUndo('2S3-5');
  await player.tapAt(shifted(two, two.width / 2, two.height + 10));
  await expectThenUndo('2S3-5');
  await player.lift(await player.pointOf(player.card('9S2')), shifted(await player.pointOf(player.card('6D9')), 8));
  await player.touch('touchEnd');
  await expectThenUndo('9S2-10');

  await player.tap('4S7');
  await expect(player.line).toHaveText('4♠ has nowhere to go.');
  await player.lift(await player.pointOf(player.card('AH3')), two);
  await expect(player.line).toContainText('run');
  await player.touch('touchEnd');
  await player.expectMoves(1);
});

test('the stock takes fast taps and slow ones, and a card put back on the waste stays there', async ({ player }) => {
  const klondike = { variant: 'klondike', seed: '31999' };
  await player.open(klondike);
  const stock = await player.pointOf(player.pile('S'));
  await quickTaps(player, stock, { count: 3, apart: 3 });
  await player.expectMoves(3);
  const now = player.now();
  await player.touch('touchStart', [stock], now);
  await player.touch('touchEnd', [], now + 0.8);
  const drawn = reached({ ...klondike, moves: Array(4).fill('S') });
  await player.expectPosition(drawn);

  const waste = await player.pointOf(player.pile('W').locator('[data-card]').last());
  await player.lift(waste, waste);
  await player.touch('touchEnd');
  await player.expectPosition(drawn);
  await expect(player.line).not.toContainText('foundation');
});

test('a tap can pick a card up, and the next tap puts it down', async ({ player }) => {
  const expectPickedUp = (card) => expect(player.card(card)).toHaveAttribute('aria-pressed', 'true');
  await player.open(DEAL);
  await player.set('Tap a card to', 'Pick it up, then tap its place');
  await player.tap('QH');
  await expect(player.line).toHaveText('Q♥ has nowhere to go.');
  await player.tap('8H');
  await player.tap('8H');
  await expect(player.card('8H')).not.toHaveAttribute('aria-pressed');
  await player.tap('8H');
  await player.tap('7D');
  await expect(player.line).toContainText('8♥ needs');

  // A change of mind, by a double tap; then a slow and shaky tap on the place.
  await player.tap('8H');
  await quickTaps(player, await player.pointOf(player.card('5S')), { apart: 3 });
  await expectPickedUp('5S');
  await expectOutline(player.card('6H'), isTargetGreen);
  player.pause();
  const place = await player.pointOf(player.card('6H'));
  const start = player.now();
  const finger = await putFinger(player, place, start);
  await finger.moveTo(shifted(place, 0, 15));
  await player.touch('touchEnd', [], start + 0.8);
  await player.expectPosition(reached({ ...DEAL, moves: ['5S-1', 'AD-F'] }));

  // Anywhere in the lane will do, and a double tap there picks nothing up.
  await player.tap('8H');
  await quickTaps(player, shifted(await player.pointOf(player.card('9C')), 0, 50));
  await player.expectIn(4, '8H');
  await expect(player.page.locator('[data-card][aria-pressed]')).toHaveCount(0);
});
