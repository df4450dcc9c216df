import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { startPlatform } from '../../src/platform/start';
import { useDatabase } from './database';

/** Just enough of a browser for `startPlatform`. Its tabs share IndexedDB and localStorage, and hear each other. */

export class FakeStorage {
  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  setItem = (key, text) => this.items.set(key, text);
  removeItem = (key) => this.items.delete(key);
  clear = () => this.items.clear();
}

let channels = [];

class FakeChannel extends EventTarget {
  constructor() {
    super();
    channels.push(this);
  }
  postMessage(data) {
    for (const other of channels) if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
  }
}

function fakeLocks() {
  const held = new Set();
  return {
    async request(name, _options, whileHeld) {
      const lock = { name };
      held.add(lock);
      await whileHeld();
      held.delete(lock);
    },
    query: async () => ({ held: [...held] }),
  };
}

beforeEach(() => {
  channels = [];
  // fake-indexeddb runs on setImmediate, which stays real.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('BroadcastChannel', FakeChannel);
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal('navigator', { locks: fakeLocks() });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Lets `ms` pass, with the database keeping up. */
export async function pass(ms = 100) {
  for (let left = ms; left > 0; left -= 50) {
    vi.advanceTimersByTime(Math.min(left, 50));
    for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
  }
}

/** Lets time pass until the promise settles. */
export async function inTime(promise) {
  let isSettled = false;
  const settled = promise.finally(() => {
    isSettled = true;
  });
  while (!isSettled) await pass(20);
  return settled;
}

export async function openTab(search = '', { session = new FakeStorage(), type = 'navigate' } = {}) {
  const location = { origin: 'https://example.test', pathname: '/yukon/', search, hash: '' };
  const document = Object.assign(new EventTarget(), { hidden: false });
  const window = new EventTarget();
  const addEventListener = window.addEventListener.bind(window);
  const replaceState = vi.fn((_state, _title, query) => Object.assign(location, { search: query }));
  const focus = () => {
    const globals = { location, document, addEventListener, sessionStorage: session, history: { replaceState } };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  };
  focus();
  performance.getEntriesByType = () => [{ type }];

  const channelCount = channels.length;
  const platform = await inTime(startPlatform());
  const [channel] = channels.slice(channelCount);
  const notices = [];
  platform.onNotice((notice) => notices.push(notice));

  const tab = {
    ...platform,
    notices,
    location,
    replaceState,
    get game() {
      return platform.store.state.game;
    },
    dispatch(intent) {
      focus();
      platform.store.dispatch(intent);
    },
    setHidden(hidden) {
      focus();
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
    /** Goes into the back-forward cache, or comes out of it. */
    setCached(isCached) {
      focus();
      window.dispatchEvent(Object.assign(new Event(isCached ? 'pagehide' : 'pageshow'), { persisted: true }));
    },
    /** Stops hearing other tabs, as a frozen one does. */
    deafen() {
      channels = channels.filter((other) => other !== channel);
    },
    /** Ends the page with no warning: what it had put off never happens. */
    kill() {
      tab.deafen();
      vi.clearAllTimers();
    },
    async reload() {
      tab.setHidden(true);
      tab.deafen();
      return openTab(location.search, { session, type: 'reload' });
    },
  };
  return tab;
}

export const storedRecords = () => useDatabase([]);
export const storeRecords = (records) => useDatabase(Object.entries(records));

/** Makes writes fail as on a full disk: all of them, or those under the keys that `matches` accepts. */
export function fillDisk(matches = (_key) => true) {
  const put = IDBObjectStore.prototype.put;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...parameters) {
    if (matches(parameters[1])) throw new DOMException('The disk is full.', 'QuotaExceededError');
    return put.apply(this, parameters);
  });
  return () => spy.mockRestore();
}

/** Forgets everything, as if on another device. */
export function changeDevice() {
  channels = [];
  vi.clearAllTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
}
