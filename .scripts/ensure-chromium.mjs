import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium.mjs';

if (!findChromium()) spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true });
if (!findChromium()) {
  console.error(`The browser tests need Chromium, and it could not be downloaded. Do one of these:
  sudo apt-get install chromium             (Debian)
  CHROMIUM_PATH=/path/to/chrome npm test    (any Chrome or Chromium that you have)`);
  process.exit(1);
}
