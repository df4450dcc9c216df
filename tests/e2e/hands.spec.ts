import { reached } from '../fixtures/load';
import { pinch, putFinger, quickTaps, shifted, wobblyTap, zoomOf } from './support/fingers';
import { DEAL, NEARLY_WON } from './support/saved-games';
import { expect, test } from './support/test';

/** Bare felt, below the first column. */
const FELT = { x: 20, y: 400 };
const BESIDE_DIALOG = { x: 20, y: 4 };

test('a resting finger stops no tap, drag or button, and does nothing when it leaves', async ({ player, page }) => {
  await player.open(DEAL);
  await player.set('Auto-move to foundations', 'Off');
  const tapOn = async (locator) => wobblyTap(player, await player.pointOf(locator), 3);
  for (const place of [
    FELT,
    await player.pointOf(player.button('New game')),
    await player.pointOf(player.card('TC')),
  ]) {
    const resting = await putFinger(player, place);
    const [from, to] = await player.endsOf('5S-1');
    const dragging = await putFinger(player, from);
    await dragging.moveTo(to);
    await dragging.lift();
    await tapOn(player.card('AD'));
    await player.expectPosition(reached({ ...DEAL, moves: ['5S-1', 'AD-F'] }));
    await tapOn(player.button('Undo'));
    await tapOn(player.button('Undo'));
    await resting.lift();
    await player.expectPosition(reached(DEAL));
  }

  await player.press('Settings');
  const resting = await putFinger(player, BESIDE_DIALOG);
  player.pause();
  const scrolling = await putFinger(player, { x: 8, y: 400 });
  await scrolling.moveTo({ x: 8, y: 300 });
  await scrolling.lift();
  await expect(page.locator('dialog .body')).toHaveJSProperty('scrollTop', 100);
  await page.getByLabel('Card finder').scrollIntoViewIfNeeded();
  await tapOn(page.getByLabel('Card finder'));
  await resting.lift();
  await expect(page.getByLabel('Card finder')).not.toBeChecked();
  await player.press('Close');
  expect(await page.evaluate('visualViewport.scale')).toBe(1);
});

test('a palm that lands, slides and leaves in mid-drag changes nothing, for a finger or a pen', async ({ player }) => {
  await player.open({ ...DEAL, moves: ['AD-F'] });
  const brush = async (place) => {
    const palm = await putFinger(player, place);
    await palm.moveTo(shifted(place, -15));
    await palm.lift();
  };
  const [from, to] = await player.endsOf('5S-1');
  const finger = await putFinger(player, from);
  await finger.moveTo(shifted(from, -40));
  await brush(await player.pointOf(player.button('Undo')));
  await finger.moveTo(to);
  await finger.lift();
  await player.expectMoves(2);

  const pen = (type, point) =>
    player.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', pointerType: 'pen', clickCount: 1 });
  const [start, end] = await player.endsOf('8H-4');
  await pen('mousePressed', start);
  await pen('mouseMoved', shifted(start, 40));
  await brush(FELT);
  await pen('mouseMoved', end);
  await pen('mouseReleased', end);
  await player.expectPosition(reached({ ...DEAL, moves: ['AD-F', '5S-1', '8H-4'] }));
});

test('a double tap or double-click moves one card, and a wobbly tap is a tap', async ({ player }) => {
  await player.open(DEAL);
  // Once the Ace has gone, 8♠ lies under the finger, and it has a place too.
  const onAce = await player.pointOf(player.card('AD'));
  const point = shifted(onAce, 0, -14);
  const doubleClick = async () => {
    player.pause();
    const timestamp = player.now();
    await player.clickAt(point, { timestamp });
    await player.clickAt(point, { timestamp: timestamp + 0.45, clickCount: 2 });
  };
  const ways = [
    doubleClick,
    () => quickTaps(player, point),
    () => quickTaps(player, point, { count: 3, gap: 0.2 }),
    () => wobblyTap(player, point, -12),
    () => wobblyTap(player, point, 0, 20),
  ];
  for (const way of ways) {
    await way();
    await player.expectPosition(reached({ ...DEAL, moves: ['AD-F'] }));
    await wobblyTap(player, await player.pointOf(player.button('Undo')), -12, -16);
    await player.expectMoves(0);
  }
});

test('the second half of a double tap presses nothing new, yet Undo and Redo repeat', async ({ player, page }) => {
  const doubleTap = async (name, options) => quickTaps(player, await player.pointOf(player.button(name)), options);
  await player.open(NEARLY_WON);
  await doubleTap('Undo', { count: 3 });
  await player.expectMoves(NEARLY_WON.moves.length - 3);
  await doubleTap('Redo', { count: 3, apart: 3 });
  await doubleTap('Menu');
  await expect(player.dialog('Menu')).toBeVisible();
  await doubleTap('Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await player.button('Menu').dblclick();
  await player.button('Close').dblclick();
  await player.expectMoves(NEARLY_WON.moves.length);

  // A script goes straight on to the middle of its next control, however near.
  await player.button('Menu').tap();
  await player.button('Close').tap();
  await player.button('Hint').tap();
  await expect(player.line).toContainText('Move');

  await doubleTap('Auto-finish', { gap: 0.4 });
  await expect(player.dialog('You won')).toBeVisible();
  await expect(page).toHaveURL(/seed=4&/);
});

test.describe('on a phone', () => {
  test.use({ isMobile: true });

  test('two fingers zoom a dialog, the felt and the cards, and move no card', async ({ player, page }) => {
    const zoom = () => zoomOf(player);
    await player.open(DEAL);
    await player.press('How to play');
    await player.dialog('How to play').waitFor();
    await pinch(player, { x: 160, y: 250 }, 45, 120);
    await expect.poll(zoom).toBeGreaterThan(1.2);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    // How far one pinch goes is the browser's affair, so pinch until the whole table is back, as a player would.
    await expect.poll(() => pinch(player, { x: 160, y: 480 }, 130, 20).then(zoom), { timeout: 60_000 }).toBe(1);
    await pinch(player, await player.pointOf(player.card('9C')), 45, 120);
    await expect.poll(zoom).toBeGreaterThan(1.2);
    await player.expectMoves(0);
  });
});

test('Back closes one dialog at a time and keeps the deal’s address, then leaves', async ({ player, page }) => {
  const back = () => page.evaluate('history.back()');
  await player.open(DEAL);
  await player.drag('5S-1');
  await player.press('Statistics');
  await player.press('Reset statistics');
  await expect(page.getByRole('dialog')).toHaveCount(2);
  for (const left of [1, 0]) {
    await back();
    await expect(page.getByRole('dialog')).toHaveCount(left);
  }

  await player.press('Menu');
  await player.press('Close');
  await page.keyboard.press('n');
  await expect(page).not.toHaveURL(/seed=4&/);
  const address = page.url();
  await player.reload();
  await player.press('Menu');
  await expect(player.dialog('Menu')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(address);

  await player.press('Menu');
  await player.press('Close');
  await back();
  await expect(page).toHaveURL('about:blank');
});
