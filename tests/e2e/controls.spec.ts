import { formatMove } from '../../src/engine/notation';
import { legalMoves } from '../../src/engine/rules';
import { rulesOf, VARIANT_IDS } from '../../src/engine/variants';
import { SEVERAL_TURNS } from '../../src/game/play/stalled';
import { loadFixture, reached } from '../fixtures/load';
import { expectOutline, isHintGold, isTargetGreen } from './support/pixels';
import { expect, test } from './support/test';

const DEAL = { variant: 'yukon', seed: '4' };
const AFTER_FIRST_TURN = reached({ ...DEAL, moves: ['5S-1', 'AD-F'] });

test.use({ reducedMotion: 'reduce' });

async function playFirstTurn(player) {
  await player.open(DEAL);
  await player.drag('5S-1');
  await player.expectPosition(AFTER_FIRST_TURN);
}

test('Undo takes back a move with its auto-move and turn-up, and Redo brings them back', async ({ player }) => {
  await playFirstTurn(player);
  await player.expectMoves(1);
  await player.press('Undo');
  await player.expectPosition(reached(DEAL));
  await expect(player.button('Undo')).toBeDisabled();
  await player.press('Redo');
  await player.expectPosition(AFTER_FIRST_TURN);
  await expect(player.button('Redo')).toBeDisabled();
});

test('the clock starts at the first move, and Restart zeroes it but keeps Redo', async ({ player, page }) => {
  const time = page.locator('[data-time]');
  await player.open(DEAL);
  await page.waitForTimeout(1200);
  await expect(time).toHaveText('0:00');
  await player.drag('5S-1');
  await expect(time).not.toHaveText('0:00');

  await player.press('Restart this deal');
  await player.expectPosition(reached(DEAL));
  await expect(time).toHaveText('0:00');
  await player.press('Redo');
  await player.expectPosition(AFTER_FIRST_TURN);
});

test('New game deals afresh without asking, and offers the way back', async ({ player, page }) => {
  await playFirstTurn(player);
  await player.press('New game');
  await player.expectMoves(0);
  await expect(page).toHaveURL(/\?seed=(?!4&)\d{1,9}&variant=yukon$/);
  await player.press('Back to it');
  await player.expectPosition(AFTER_FIRST_TURN);
});

test('Variant starts a game of each variant, and How to play follows it', async ({ player, page }) => {
  await player.open(DEAL);
  for (const variant of VARIANT_IDS.toReversed()) {
    const { name, tagline } = rulesOf(variant);
    await player.press('Menu');
    await page.getByRole('combobox', { name: 'Variant' }).selectOption({ label: `${name} (${tagline})` });
    await expect(page).toHaveURL(new RegExp(`variant=${variant}$`));
    await player.expectPosition(reached({ variant, seed: new URL(page.url()).searchParams.get('seed') }));

    await player.press('How to play');
    await expect(player.dialog('How to play')).toContainText(new RegExp(`${name} rules.*${name} deals, [\\d.]+% were`));
    await player.press('Close');
  }
});

test('Recent games resumes a game, or plays its deal again', async ({ player }) => {
  await playFirstTurn(player);
  await player.press('New game');
  await player.press('Recent games');
  await expect(player.dialog('Recent games').getByRole('listitem')).toContainText(['Yukon #4 Unfinished']);
  await player.press('Resume');
  await player.expectPosition(AFTER_FIRST_TURN);

  await player.press('Recent games');
  await player.dialog('Recent games').getByRole('button', { name: 'Play again' }).click();
  await player.expectPosition(reached(DEAL));
});

test('Share copies the deal’s link, or the position’s with its auto-moves', async ({ player, page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await playFirstTurn(player);
  await player.press('Share');
  await player.press('Share this deal');
  await expect.poll(clipboard).toBe(`${site.url}?seed=4&variant=yukon`);
  await player.press('Share this position');
  await expect.poll(clipboard).toBe(`${site.url}?seed=4&variant=yukon&moves=5S-1.AD-F`);
});

test('Hint outlines a move for a while and says it; pressed again it offers another', async ({ player }) => {
  await player.open({ ...DEAL, moves: ['AD-F'] });
  await player.press('Hint');
  await expect(player.line).toHaveText(/^Move \S+ onto \S+\. \w.+\.$/);
  const first = await player.line.textContent();
  const [card, host] = (await player.line.locator('.chip').allTextContents()).map(
    (label) => label.slice(0, -1).replace('10', 'T') + 'CSHD'['♣♠♥♦'.indexOf(label.at(-1))],
  );
  await Promise.all([expectOutline(player.card(card), isHintGold), expectOutline(player.card(host), isTargetGreen)]);
  await expectOutline(player.card(card), isHintGold, false);

  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  await expect(player.line).not.toHaveText(first);
  await player.expectMoves(1);
});

test('auto-move can be switched off', async ({ player }) => {
  await player.open(DEAL);
  await player.set('Auto-move to foundations', 'Off');
  await player.drag('5S-1');
  await player.expectPosition(reached({ ...DEAL, moves: ['5S-1'] }));
});

test('the first Ace that waits in Roslin says why, and offers the other setting', async ({ player }) => {
  await player.open({ variant: 'roslin', seed: '4' });
  await player.drag('5S-1');
  await expect(player.line).toContainText('A♦ waits: it can still hold a Two. Tap it to send it up.');
  await player.press('Auto-move low cards too');
  await expect(player.line).toContainText('can, rarely, cost a game');
  await player.drag('8H-4');
  await player.expectIn('FD', 'AD');
});

test.describe('No more moves', () => {
  const deadEnds = loadFixture('dead-ends');

  for (const end of deadEnds.filter(({ kind }) => kind === 'no-moves')) {
    test(`opens by itself in ${end.variant} ${end.seed}, and offers the ways on`, async ({ player }) => {
      await player.open(end);
      const buttons = player.dialog('No more moves').getByRole('button');
      await expect(buttons).toHaveText(['Where did I lose it?', 'Undo', 'New game', 'Restart this deal', 'Close']);
      await player.press('Undo');
      await player.expectMoves(end.moves.length - 1);
      await player.press('Redo');
      await expect(player.dialog('No more moves')).toBeVisible();
    });
  }

  for (const end of deadEnds.filter(({ kind }) => kind === 'only-shuffling')) {
    test(`waits for Hint in ${end.variant} ${end.seed}, where only shuffling is left`, async ({ player, page }) => {
      await player.open(end);
      await page.waitForTimeout(800);
      await expect(page.getByRole('dialog')).toBeHidden();
      await player.press('Hint');
      await expect(player.dialog('No more moves')).toContainText('Only shuffling is left');
    });
  }

  test('a player who goes on shuffling gets one quiet line', async ({ player, page }) => {
    const end = deadEnds.at(-1);
    const moves = [...end.moves];
    const shuffle = async () => {
      moves.push(formatMove(legalMoves(reached({ ...end, moves })).find(({ to }) => to !== 'F')));
      await player.drag(moves.at(-1));
      await player.expectMoves(moves.length);
    };
    await player.open(end);
    for (let turn = 0; turn < SEVERAL_TURNS; turn++) await shuffle();
    await expect(player.line).toContainText('Only shuffling is left');
    await shuffle();
    await page.waitForTimeout(500);
    await expect(player.line).not.toContainText('Only shuffling');
  });
});
