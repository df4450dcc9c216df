import { fullName } from '../../src/engine/names';
import { formatMove } from '../../src/engine/notation';
import { legalMoves } from '../../src/engine/rules';
import { SEVERAL_TURNS } from '../../src/game/play/stalled';
import { VARIANT_IDS, variantOf } from '../../src/variants';
import { loadFixture, reached } from '../fixtures/load';
import { expectOutline, isHintGold, isTargetGreen } from './support/pixels';
import { expect, test } from './support/test';
import { holdTime } from './support/time';

test('Variant starts a game of each variant, and How to play follows it', async ({ player, page }) => {
  for (const variant of VARIANT_IDS.toReversed()) {
    const { name, family } = variantOf(variant);
    await player.open({ variant: VARIANT_IDS.find((id) => variantOf(id).family === family), seed: '1' });
    await player.press('Menu');
    await page.getByRole('combobox', { name: 'Variant' }).selectOption({ label: fullName(variantOf(variant)) });
    await expect(page).toHaveURL(new RegExp(`variant=${variant}$`));
    await player.expectPosition(reached({ variant, seed: new URL(page.url()).searchParams.get('seed') }));

    await player.press('How to play');
    await expect(player.dialog('How to play')).toContainText(`${name} rules`);
    await expect(player.dialog('How to play')).toContainText(`${name} deals, `);
    await player.press('Close');
  }
});

test('Hint outlines a move for a while and says it; pressed again it offers another', async ({ player, page }) => {
  const pass = await holdTime(page);
  await player.open({ variant: 'yukon', seed: '3' });
  await player.press('Hint');
  await expect(player.line).toHaveText(/^Move \S+ onto \S+\. \w.+\.$/);
  const first = await player.line.textContent();
  const [card, host] = (await player.line.locator('.chip').allTextContents()).map(
    (label) => label.slice(0, -1).replace('10', 'T') + 'CSHD'['♣♠♥♦'.indexOf(label.at(-1))],
  );
  await Promise.all([expectOutline(player.card(card), isHintGold), expectOutline(player.card(host), isTargetGreen)]);
  await pass(5000);
  await expectOutline(player.card(card), isHintGold, false);

  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  await expect(player.line).not.toHaveText(first);
  await player.expectMoves(0);
});

test.describe('No more moves', () => {
  const deadEnds = loadFixture('dead-ends');

  /** The worker answers a question about dead ends before it answers this one. */
  async function waitForWorker(player) {
    await player.press('Can I still win?');
    await expect(player.coach).toContainText('no longer be won');
  }

  for (const end of deadEnds.filter(({ kind }) => kind === 'no-moves')) {
    test(`opens by itself in ${end.variant} ${end.seed}, and offers the ways on`, async ({ player }) => {
      await player.open(end);
      const buttons = player.dialog('No more moves').getByRole('button');
      await expect(buttons).toHaveText([
        'Where did I lose it?',
        'Review',
        'Undo',
        'New game',
        'Restart this deal',
        'Close',
      ]);
      await player.press('Undo');
      await player.expectMoves(end.moves.length - 1);
      await player.press('Redo');
      await expect(player.dialog('No more moves')).toBeVisible();
    });
  }

  for (const end of deadEnds.filter(({ kind }) => kind === 'only-shuffling')) {
    test(`waits for Hint in ${end.variant} ${end.seed}, where only shuffling is left`, async ({ player, page }) => {
      await player.open(end);
      await waitForWorker(player);
      await expect(page.getByRole('dialog')).toBeHidden();
      await player.press('Hint');
      await expect(player.dialog('No more moves')).toContainText('Only shuffling is left');
    });
  }

  test('a player who goes on shuffling gets one quiet line', async ({ player }) => {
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
    await waitForWorker(player);
    await expect(player.line).not.toContainText('Only shuffling');
  });
});
