import AxeBuilder from '@axe-core/playwright';
import { loadFixture } from '../fixtures/load';
import { WINNING_LINE } from '../platform/winning-line';
import { DEAL, MOVES_TO_FINISH } from './support/saved-games';
import { expect, test } from './support/test';

const DIALOGS = [
  'Menu',
  'More games',
  'Learn',
  'Settings',
  'Statistics',
  'How to play',
  'Share',
  'Enter deal number',
  'Recent games',
];

/** Calls `look` on the board in each of its states, and in every dialog. */
async function tour(player, look) {
  const { page } = player;
  await player.open(DEAL);
  await player.drag('5S-1');
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  await look('a hint');
  await player.open({ ...DEAL, moves: WINNING_LINE.slice(0, 20) });
  await player.press('Can I still win?');
  await player.press('Show me how');
  await player.press('Pause');
  await look('Show me how');
  await player.press('New game');
  for (const name of DIALOGS) {
    await player.press(name);
    await expect(player.dialog(name)).toBeVisible();
    await look(name);
    await page.keyboard.press('Escape');
  }

  await player.press('Learn');
  await player.press('Next puzzle');
  await expect(player.coach).toContainText('Find the move');
  await look('a puzzle');

  await player.open(loadFixture('dead-ends')[1]);
  await expect(player.dialog('No more moves')).toBeVisible();
  await look('No more moves');
  await player.press('Close');
  await player.press('Review');
  await look('Review');
  await player.open(loadFixture('tall-columns')[1]);
  await look('a long column');
  await player.open('?seed=abc');
  await look('a warning');
  await player.open({ ...DEAL, moves: WINNING_LINE.slice(0, MOVES_TO_FINISH) });
  await look('Auto-finish');
  await player.press('Auto-finish');
  await expect(player.dialog('You won')).toBeVisible();
  await look('You won');
}

/** Controls that are under 44 px, cut off at the side, or too small for their words. */
function crampedControls(page) {
  // Found and measured in one step, since a control may go at any moment.
  return page.evaluate(() =>
    [...document.querySelectorAll(':is(button, select, input):not(.mirror *)')]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const spills = control.matches('button') && control.scrollHeight > control.clientHeight + 1;
        return Math.min(width, height) < 43.5 || left < -1 || right > innerWidth + 1 || spills;
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme, and controls are 44 px`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(player, async (name) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { 'target-size': { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
          name,
        )
        .toEqual([]);
      expect.soft(await crampedControls(page), name).toEqual([]);
    });
  });
}

test('at 200% text size every control still fits and works', async ({ player, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(player, async (name) => {
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect.soft(await crampedControls(page), name).toEqual([]);
  });
});

test('focus returns after each dialog, and to the table when its button has gone', async ({ player, page }) => {
  await player.open({ ...DEAL, moves: WINNING_LINE.slice(0, MOVES_TO_FINISH) });
  for (const name of DIALOGS) {
    await player.press(name);
    await expect(player.dialog(name)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(player.button('Menu')).toBeFocused();
  }
  await player.press('Auto-finish');
  await expect(player.dialog('You won')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: 'Table' })).toBeFocused();
});
