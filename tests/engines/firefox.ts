import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../.scripts/find-chromium.mjs';

export async function launchFirefox() {
  const executablePath = process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath) {
    throw new Error('Firefox was not found. Install it (sudo apt-get install firefox-esr), or set FIREFOX_PATH.');
  }
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (action, argument) => page.evaluate(action, argument),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
