import { reached } from '../fixtures/load';
import { DEAL } from './support/saved-games';
import { expect, test } from './support/test';

test.use({ hasTouch: false });

async function type({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('U, R, H, ? and N work in either case, and Ctrl+Z and Shift+Ctrl+Z too', async ({ player, page }) => {
  await player.open({ ...DEAL, moves: ['AD-F', '5S-1'] });
  const steps = { u: 1, R: 2, 'Control+z': 1, 'Meta+z': 0, 'Shift+Control+Z': 1, r: 2, U: 1 };
  for (const [key, moves] of Object.entries(steps)) {
    await type(player, key);
    await player.expectMoves(moves);
  }
  await type(player, 'h');
  await expect(player.line).toContainText('Move');
  await type(player, '?');
  await expect(player.dialog('How to play')).toBeVisible();
  await type(player, 'Escape N');
  await expect(page).not.toHaveURL(/seed=4&/);
});

test('letters do nothing with Ctrl or Alt, behind a dialog, in a text field, or switched off', async ({ player }) => {
  await player.open({ ...DEAL, moves: ['AD-F', '5S-1'] });
  await type(player, 'Alt+u Meta+u');
  await player.press('Statistics');
  await expect(player.dialog('Statistics')).toBeVisible();
  await type(player, 'u Escape');
  await player.press('Enter deal number');
  await type(player, 'u');
  await expect(player.page.getByRole('textbox')).toHaveValue('u');
  await type(player, 'Escape');
  await player.set('Letter keys', false);
  await type(player, 'u Control+z');
  await player.expectMoves(1);
});

test('a click reaches the board, a digit goes to a column, and Escape puts a card back', async ({ player, page }) => {
  await player.open(DEAL);
  await page.mouse.click(20, 400);
  await type(player, 'Space');
  await expect(player.card('6H')).toBeFocused();

  await type(player, '6 Home Enter');
  await expect(player.card('5S')).toHaveAttribute('aria-pressed', 'true');
  await type(player, 'Escape');
  await expect(player.card('5S')).not.toHaveAttribute('aria-pressed');
  await type(player, 'f');
  await expect(player.line).toContainText('5♠ goes on 6♥');

  await type(player, 'Enter 2 Enter');
  await expect(player.line).toContainText('5♠ needs a card one rank higher');
  await type(player, '6 Home Enter 1 Enter');
  await player.expectPosition(reached({ ...DEAL, moves: ['5S-1', 'AD-F'] }));
});

test('keys work on other layouts, Ctrl+Y redoes, and a held key deals one game', async ({ player, page }) => {
  const press = (key, code, more) => player.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, ...more });
  const withCtrl = { modifiers: 2 };
  await player.open({ ...DEAL, moves: ['AD-F', '5S-1'] });
  await press('я', 'KeyZ', withCtrl);
  await press('г', 'KeyU', { autoRepeat: true });
  await player.expectMoves(0);
  await type(player, 'Control+y');
  // On AZERTY, this is W and not Z.
  await press('w', 'KeyZ', withCtrl);
  await player.expectMoves(1);
  await press('é', 'Digit2');
  await expect(player.card('9H')).toBeFocused();

  const addressWhileHeld = async (key) => {
    const before = page.url();
    await page.keyboard.down(key);
    await expect(page).not.toHaveURL(before);
    const first = await page.evaluate('location.href');
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await page.evaluate('location.href')).toBe(first);
  };
  await addressWhileHeld('n');
  await player.button('New game').focus();
  await addressWhileHeld('Enter');
});

test('Enter or an arrow shows the cursor on a fresh page, and an arrow after a button', async ({ player }) => {
  await player.open({ ...DEAL, moves: ['AD-F'] });
  await type(player, 'Enter');
  await expect(player.card('6H')).toBeFocused();
  await player.press('Undo');
  await type(player, 'ArrowRight');
  await expect(player.card('6H')).toBeFocused();
});

test('keys reach the stock, the waste, the reserve, the cells and a tenth column', async ({ player }) => {
  const games = [
    ['canfield', 'e Enter 4 Enter w ArrowLeft Enter w Enter ArrowUp Enter', ['QC-4', 'S', 'JS-F']],
    ['freecell', '1 Enter c Enter 2 Enter ArrowUp Enter', ['6S-C', '9C-A']],
    ['spider', '0 Enter 5 Enter S', ['3S10-5', 'S']],
  ];
  for (const [variant, keys, moves] of games) {
    await player.open({ variant, seed: '1' });
    if (variant === games[0][0]) await player.set('Auto-move to foundations', 'Off');
    await type(player, keys);
    await player.expectPosition(reached({ variant, seed: '1', moves }));
  }
});

for (const [variant, pile] of [
  ['yukon', 2],
  ['roslin', 'FD'],
]) {
  test(`a foundation card ${pile === 2 ? 'comes back' : 'is refused'} in ${variant}`, async ({ player }) => {
    await player.open({ variant, seed: '4', moves: ['AD-F', '8H-4'] });
    await type(player, 'Tab Enter ArrowLeft Enter');
    if (pile === 2) await type(player, '2 Enter');
    else await expect(player.line).toContainText('one-way');
    await player.expectIn(pile, 'AD');
  });
}
