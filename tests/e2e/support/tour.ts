import { expect } from './test';

/** Goes through the table, the coach and every dialog of the menu, in any language, and looks at each. */
export async function tour(player, look) {
  const { page } = player;
  const tool = (icon) => page.locator(`.toolbar button:has(.lucide-${icon})`);
  const dialog = page.locator('dialog[open]');
  await player.open('?seed=4&variant=yukon&moves=5S-1.AD-F');
  await player.tapOn(tool('lightbulb'));
  await expect(player.line.locator('.chip').first()).toBeVisible();
  await look('a hint');
  await player.tapOn(tool('compass'));
  await expect(page.locator('.panel .primary')).toBeVisible();
  await look('the coach');

  for (const icon of [
    'layout-grid',
    'graduation-cap',
    'history',
    'hash',
    'share-2',
    'chart-column',
    'settings',
    'circle-question-mark',
    'film',
  ]) {
    await player.tapOn(tool('menu'));
    const command = dialog.locator(`button:has(.lucide-${icon})`);
    await expect(command).toBeVisible();
    if (icon === 'hash') await look('the menu');
    await player.click(command);
    await expect(page.locator(icon === 'film' ? '.panel' : 'dialog[open]:not(.menu)')).toBeVisible();
    await look(icon);
    if (icon === 'hash') {
      await player.click(dialog.locator('.body > button'));
      await expect(page.locator('dialog.set-up')).toBeVisible();
      await look('set up');
    }
    if (icon !== 'film') await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  }
}

/** The words of each control or paragraph that spill out of their box, or off the screen. */
export function cutOff(page) {
  return page.locator('button, h2, h3, label, p, th, dt, summary').evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility() && one.textContent && !one.closest('.spoken, .draft-table'))
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        const spills = one.clientWidth > 0 && one.scrollWidth > one.clientWidth + 1;
        return spills || left < -1 || right > innerWidth + 1;
      })
      .map((one) => one.textContent),
  );
}
