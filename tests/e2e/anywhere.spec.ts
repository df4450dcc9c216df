import { startGame } from './support/saved-games';
import { expect, test } from './support/test';

test('the Content-Security-Policy is strict, and nothing that the game does breaks it', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
  });
  await startGame(player, 2);
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  for (const dialog of ['Statistics', 'Recent games', 'Share', 'How to play', 'Enter deal number']) {
    await player.press(dialog);
    await expect(page.getByRole('dialog').filter({ hasNotText: 'Restart this deal' })).toBeVisible();
    await player.press('Close');
  }
  await player.set('Theme', 'Dark');
  await player.press('Settings');
  await Promise.all([page.waitForEvent('download'), player.press('Export backup')]);
  expect(await page.evaluate('violations')).toEqual([]);

  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("child-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*|data:|blob:/);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { text: '1' })));
  await expect.poll(() => page.evaluate('violations')).toEqual(['script-src-elem']);
});

test('the main script starts with the hint that has it compiled off the main thread', async ({ player, page }) => {
  await player.open();
  const script = await page.request.get(await page.locator('script').evaluate(({ src }) => src));
  expect((await script.text()).split('\n')[0]).toBe('//# allFunctionsCalledOnLoad');
});
