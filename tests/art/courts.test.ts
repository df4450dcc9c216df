import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadArt, loadLargeArt, needsLargeArt } from '../../src/art/courts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (url) => ({ blob: async () => url }));
  vi.stubGlobal('createImageBitmap', async (url) => `picture of ${url}`);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the first frame waits for the small sheet alone, and the large one then takes its place', async () => {
  const art = await loadArt();
  expect(art.courts).toContain('courts-small');
  await loadLargeArt(art);
  expect(art.courts).toContain('courts-large');
});

test.each([
  [52, 3, 'classic', false],
  [130, 1, 'classic', false],
  [130, 2, 'classic', true],
  [130, 2, 'large', false],
])('a card %i px wide at density %i, with a %s face, needs the large sheet: %s', (width, resolution, face, needs) => {
  expect(needsLargeArt({ width, resolution, face })).toBe(needs);
});

test.each(['fetch', 'createImageBitmap'])('when %s fails, the game goes on without figures', async (step) => {
  vi.stubGlobal(step, () => Promise.reject(new TypeError('Failed')));
  expect(await loadArt()).toEqual({});
});

test('a stalled download is not waited for, and is kept when it arrives', async () => {
  vi.stubGlobal('fetch', (url) => new Promise((resolve) => setTimeout(resolve, 60_000, { blob: async () => url })));
  const loading = loadArt();
  await vi.advanceTimersByTimeAsync(5000);
  const art = await loading;
  expect(art).toEqual({});
  await vi.runAllTimersAsync();
  expect(art.courts).toContain('courts-small');
});
