import { describe, expect, test, vi } from 'vitest';
import { watchInstallation } from '../../src/platform/install';
import { share } from '../../src/platform/share';
import { openDeal, playOn } from './play';

describe('sharing', () => {
  const succeeds = async () => {};
  const fails = (name) => () => Promise.reject(new DOMException('', name));

  test.each([
    ['shared', { share: succeeds }],
    ['cancelled', { share: fails('AbortError'), clipboard: { writeText: succeeds } }],
    ['copied', { share: fails('NotAllowedError'), clipboard: { writeText: succeeds } }],
    ['copied', { clipboard: { writeText: succeeds } }],
    ['manual', { clipboard: { writeText: fails('NotAllowedError') } }],
    ['manual', {}],
  ])('ends as %s (%#)', async (outcome, navigator) => {
    vi.stubGlobal('navigator', navigator);
    expect(await share('https://example.test/', 'Deal 4')).toBe(outcome);
  });
});

describe('the way to install', () => {
  function browser({ isSecure = true, isStandalone = false, ...navigator }) {
    const window = new EventTarget();
    vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
    vi.stubGlobal('isSecureContext', isSecure);
    vi.stubGlobal('matchMedia', () => ({ matches: isStandalone }));
    vi.stubGlobal('navigator', { userAgent: 'Firefox', maxTouchPoints: 0, ...navigator });
    return window;
  }

  test.each([
    ['browser-menu', {}],
    ['browser-menu', { userAgent: 'Macintosh' }],
    ['ios-steps', { userAgent: 'Macintosh', maxTouchPoints: 5 }],
    ['ios-steps', { userAgent: 'iPhone', standalone: false }],
    ['installed', { userAgent: 'iPhone', standalone: true }],
    ['installed', { isStandalone: true }],
    ['needs-https', { userAgent: 'iPhone', isSecure: false }],
  ])('is %s for %o', (route, traits) => {
    browser(traits);
    expect(watchInstallation().installRoute()).toBe(route);
  });

  test('is a button from the browser’s offer until it is used', async () => {
    const window = browser({});
    const device = watchInstallation();
    const prompt = vi.fn();
    window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    expect(device.installRoute()).toBe('button');
    await device.install();
    expect(device.installRoute()).toBe('browser-menu');
    window.dispatchEvent(new Event('appinstalled'));
    expect(prompt).toHaveBeenCalledOnce();
    expect(device.installRoute()).toBe('installed');
  });
});

test('persistent storage is asked for once, after a few moves', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = await openDeal();
  playOn(tab, 4);
  expect(persist).not.toHaveBeenCalled();
  playOn(tab, Infinity);
  expect(persist).toHaveBeenCalledOnce();
});
