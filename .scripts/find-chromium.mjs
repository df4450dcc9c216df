import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The first of `names` that is in a folder on PATH. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** CHROMIUM_PATH, then PATH, then the copy that Playwright installs. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  return chosen || findOnPath(NAMES) || [chromium.executablePath()].find(existsSync);
}

/** Keeps the browser from calling home during tests. */
export const QUIET_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
