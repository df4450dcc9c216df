import { boxesOf, isInk, photograph, pixelsOfColumn } from './support/pixels';
import { DEAL, openSecondTab } from './support/saved-games';
import { expect, test } from './support/test';

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  /** The covered cards whose ink is small for their strip, or runs under the next card. */
  async function misprinted(page) {
    const { shareOf } = await photograph(page);
    const cards = await boxesOf(page.locator('[data-card]'));
    const covered = cards.filter(({ width, height }) => height < width);
    expect(covered.length).toBeGreaterThan(20);
    return covered
      .filter(({ x, y, width, height }) => {
        const hasInk = (top) => shareOf({ x: x + 2, y: y + top, width: width - 4, height: 1 }, isInk) > 0;
        return !hasInk(Math.min(height * 0.7, width * 0.2)) || hasInk(height - 1.25);
      })
      .map(({ card }) => card);
  }

  test('a covered card shows a large index and nothing cut off, in either face', async ({ player, page }) => {
    await player.open({ variant: 'freecell', seed: '1' });
    await expect.poll(() => misprinted(page)).toEqual([]);
    await page.setViewportSize({ width: 900, height: 600 });
    await expect(page.locator('canvas')).toHaveJSProperty('width', 1800);
    await expect.poll(() => misprinted(page)).toEqual([]);
    await player.set('Card face', 'Large print');
    await expect.poll(() => misprinted(page)).toEqual([]);
  });
});

test('each look setting and the system theme change the picture', async ({ player, page }) => {
  await player.open(DEAL);
  const seen = [await pixelsOfColumn(player, 7)];
  const changes = [
    () => player.set('Four-colour deck', true),
    () => player.set('Card face', 'Large print'),
    () => player.set('Card back', 'Ember'),
    () => player.set('Table', 'Lake'),
    () => player.set('Table', 'Wood'),
    () => page.emulateMedia({ colorScheme: 'dark' }),
  ];
  for (const change of changes) {
    await change();
    const isSeen = (pixels) => seen.some((earlier) => earlier.equals(pixels));
    await expect.poll(() => pixelsOfColumn(player, 7).then(isSeen)).toBe(false);
    seen.push(await pixelsOfColumn(player, 7));
  }
});

test('swatches and lists follow each other and another tab, with the table in view', async ({ player, page }) => {
  const settings = player.dialog('Settings');
  const swatch = (value) => page.locator(`.swatch[data-value="${value}"]`);
  await player.open(DEAL);
  const [box] = await boxesOf(player.card('6H'));
  // Without the corners, where the felt's grain shows once it has loaded.
  const card = { ...box, y: box.y + 6, height: box.height - 12 };
  const pixelsOfCard = async () => Buffer.concat((await photograph(page)).pixelsIn(card)).toString('base64');
  const bare = await pixelsOfCard();
  await player.press('Settings');
  await expect(swatch('large').locator('canvas')).toBeVisible();
  await expect.poll(pixelsOfCard).toBe(bare);

  await swatch('large').tap();
  await expect(settings.getByLabel('Card face')).toHaveValue('large');
  await expect.poll(pixelsOfCard).not.toBe(bare);
  await settings.getByLabel('Table').selectOption('wine');
  await expect(swatch('wine')).toHaveClass(/chosen/);
  await expect(swatch('forest')).not.toHaveClass(/chosen/);

  const other = await openSecondTab(player);
  await other.set('Card back', 'Spruce');
  await other.set('Four-colour deck', true);
  await page.bringToFront();
  await expect(settings.getByLabel('Card back')).toHaveValue('spruce');
  await expect(settings.getByLabel('Four-colour deck')).toBeChecked();
  await expect(swatch('spruce')).toHaveClass(/chosen/);
});
