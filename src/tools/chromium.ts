import { type Browser, chromium } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../.scripts/find-chromium.mjs';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}

/** Renders SVG markup to a PNG of the given size in pixels, transparent where nothing is drawn. */
export async function photograph(svg: string, width: number, height: number): Promise<Buffer> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>body > svg { position: fixed; inset: 0; width: 100%; height: 100% }</style>${svg}`);
    return await page.screenshot({ omitBackground: true });
  } finally {
    await browser.close();
  }
}
