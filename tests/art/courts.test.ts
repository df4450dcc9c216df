import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadArt } from '../../src/art/courts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('screen', { width: 390, height: 844 });
  vi.stubGlobal('fetch', async (url) => ({ blob: async () => url }));
  vi.stubGlobal('createImageBitmap', async (url) => `picture of ${url}`);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  [390, 844, 'courts-small'],
  [844, 390, 'courts-small'],
  [768, 1024, 'courts-large'],
])('a screen of %i × %i loads %s', async (width, height, sheet) => {
  vi.stubGlobal('screen', { width, height });
  expect((await loadArt()).courts).toContain(sheet);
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
