import { reached } from '../fixtures/load';
import { expectOutline, expectPictureOfPosition, isHostCyan, isTargetGreen } from './support/pixels';
import { expect, test } from './support/test';
import { installClock } from './support/time';

// The same cards in both: the columns end in 6♥ 9♥ J♦ 9♣ 7♦ 4♠ A♦.
const YUKON = { variant: 'yukon', seed: '4' };
const ROSLIN = { variant: 'roslin', seed: '4' };

test.describe('a drag', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('outlines every legal target, and no other', async ({ player }) => {
    await player.open(ROSLIN);
    await player.lift(await player.pointOf(player.card('8S')), { x: 297, y: 400 });
    await expectOutline(player.card('9H'), isTargetGreen);
    await expectOutline(player.card('7D'), isTargetGreen);
    await expectOutline(player.card('6H'), isTargetGreen, false);
    await player.touch('touchEnd');
    await expectOutline(player.card('9H'), isTargetGreen, false);
  });

  test('lands anywhere in a lane, and finds its own foundation from anywhere on that row', async ({ player }) => {
    await player.open(YUKON);
    await player.lift(await player.pointOf(player.card('AD')), { x: 20, y: 30 });
    await player.touch('touchEnd');
    await player.expectIn('FD', 'AD');
    await player.lift(await player.pointOf(player.card('5S')), { x: 5, y: 510 });
    await player.touch('touchEnd');
    await player.expectPosition(reached({ ...YUKON, moves: ['AD-F', '5S-1'] }));
  });

  test('glides back from an illegal drop, and says why', async ({ player }) => {
    await player.open(YUKON);
    await player.drag('TC-1');
    await expect(player.line).toHaveText('10♣ needs a card one rank higher, of the other colour, not 6♥.');
    await player.expectMoves(0);
    await expectPictureOfPosition(player);
  });

  test('that ends in a flick does not swallow the next tap on a button', async ({ player }) => {
    await player.open(YUKON);
    const [from, to] = await player.endsOf('5S-1');
    const undo = await player.pointOf(player.button('Undo'));
    const now = player.now();
    const along = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await player.touch('touchStart', [from], now);
    for (let step = 1; step <= 4; step++) await player.touch('touchMove', [along(step / 4)], now + step * 0.01);
    await player.touch('touchEnd', [], now + 0.045);
    await player.tapAt(undo);
    await expect(player.button('Redo')).toBeEnabled();
  });

  const interruptions = {
    'a cancelled touch': (player) => player.touch('touchCancel'),
    'a resize': ({ page }) => page.setViewportSize({ width: 330, height: 600 }),
    'a key press': ({ page }) => page.keyboard.press('x'),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(`is called off by ${name}, and leaves no card stranded`, async ({ player }) => {
      await player.open(YUKON);
      const [from, to] = await player.endsOf('5S-1');
      await player.lift(from, to);
      await expectOutline(player.card('6H'), isTargetGreen);
      await interrupt(player, to);
      await expectPictureOfPosition(player);
      if (name !== 'a cancelled touch') await player.touch('touchEnd');
      await player.expectMoves(0);
      await player.drag('5S-1');
      await player.expectIn(1, '5S');
    });
  }
});

test.describe('a tap', () => {
  test('goes round the places that fit, as one turn', async ({ player }) => {
    await player.open(ROSLIN);
    for (const column of [2, 5, 2]) {
      await player.tap('8S');
      await player.expectIn(column, '8S');
      await player.expectMoves(1);
    }
    await player.press('Undo');
    await player.expectPosition(reached(ROSLIN));
  });

  test('says so when the card has nowhere to go, and a right-click sends a card up', async ({ player }) => {
    const rightClick = async (card) => player.clickAt(await player.pointOf(player.card(card)), { button: 'right' });
    await player.open(YUKON);
    await player.tap('QH');
    await expect(player.line).toHaveText('Q♥ has nowhere to go.');
    await rightClick('5S');
    await expect(player.line).toContainText('foundation');
    await rightClick('AD');
    await player.expectPosition(reached({ ...YUKON, moves: ['AD-F'] }));
  });

  test('takes a card back from a foundation in Yukon, and so does a drag', async ({ player }) => {
    await player.open({ ...YUKON, moves: ['AD-F', '8H-4'] });
    await player.tap('AD');
    await player.expectIn(2, 'AD');
    await player.press('Undo');
    await player.drag('AD-2');
    await player.expectIn(2, 'AD');
  });

  test('on a one-way foundation is refused, and so is a drag', async ({ player }) => {
    await player.open({ ...ROSLIN, moves: ['AD-F', '8H-4'] });
    await player.tap('AD');
    await expect(player.line).toHaveText('Foundations are one-way here.');
    await player.reload();
    await player.drag('AD-2');
    await expect(player.line).toHaveText('Foundations are one-way here.');
    await player.press('Undo');
    await player.tap('AD');
    await expect(player.line).toHaveText('Foundations are one-way here. Undo takes the move back.');
    await player.expectMoves(1);
  });
});

test.describe('the card finder', () => {
  const WORDS = '10♣ goes on J♥, J♦ and takes 9♥, 9♦. Still face down: 9♦.';

  test('lights up buried neighbours under a finger, and letting go moves nothing', async ({ player }) => {
    await player.open(YUKON);
    await player.touch('touchStart', [await player.pointOf(player.card('TC'))]);
    await expect(player.line).toHaveText(WORDS);
    await expectOutline(player.card('JH'), isHostCyan);
    await expectOutline(player.card('JD'), isHostCyan);
    await player.touch('touchEnd');
    await expectOutline(player.card('JD'), isHostCyan, false);
    await player.expectMoves(0);
  });

  test('works by mouse, and a hold can go on into a drag', async ({ player, page }) => {
    await player.open(YUKON);
    const [from, to] = await player.endsOf('TC-3');
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await expect(player.line).toHaveText(WORDS);
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
    await player.expectIn(3, 'TC');
  });

  test('can be switched off, and a hold is still no tap', async ({ player, page }) => {
    await installClock(page);
    await player.open(YUKON);
    await player.set('Card finder', false);
    await player.touch('touchStart', [await player.pointOf(player.card('TC'))]);
    await page.clock.fastForward(1000);
    await expect(player.line).not.toContainText('goes on');
    player.pause(1);
    await player.touch('touchEnd');
    await player.drag('AD-F');
    await player.expectPosition(reached({ ...YUKON, moves: ['AD-F'] }));
  });
});
