// Photographs the built game for the README and the manifest. Run `npm run build` first.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { launchChromium } from '../chromium';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 };
const MID_GAME = 'seed=1&moves=5C-7.AS-7.9D-3.2S-1.8S-3.TC-2.JD-6.AH-1.6D-3.9C-4';
const LOST_GAME = 'seed=65&variant=yukon&moves=8D-7.9H-3.2S-1.7H-3.AC-2.AS-4.5S-3.5H-7.4S-7.2C-4';
const SHOTS = [
  { name: 'phone', screen: PHONE, link: 'seed=1', presses: ['Hint'] },
  {
    name: 'coach',
    screen: { ...PHONE, colorScheme: 'dark' as const },
    link: LOST_GAME,
    presses: ['Can I still win?', 'Where did I lose it?'],
  },
  { name: 'games', screen: PHONE, link: 'seed=1', presses: ['Menu', 'More games'] },
  { name: 'lesson', screen: PHONE, link: 'seed=1', presses: ['Take the lessons', 'Show me'] },
  { name: 'desktop', screen: DESKTOP, link: MID_GAME, presses: [] },
];

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchChromium();
for (const { name, screen, link, presses } of SHOTS) {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/?${link}`);
  for (const press of presses) {
    // Any sooner, and a press on the same spot would be half of a double-click.
    await page.waitForTimeout(1000);
    await page.getByRole('button', { name: press, exact: true }).click();
  }
  await page.waitForTimeout(5000);
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...screen.viewport, scale: screen.deviceScaleFactor };
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 88, clip });
  writeFileSync(`public/screenshots/${name}.webp`, data, 'base64');
}
await browser.close();
server.close();
