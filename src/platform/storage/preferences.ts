import { DEFAULT_SETTINGS, type Settings } from '../../game/settings';
import { knownSettings, SETTINGS, VERSION } from './formats';
import type { Transaction } from './transaction';

const KEY = 'settings';

/** Those of `wanted` that differ from `present`. */
export function changedSettings(present: Settings, wanted: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(wanted).filter(([name, value]) => value !== present[name as keyof Settings]),
  );
}

/** The stored settings. Only changes are written, so another tab's, or a newer release's, are left as they are. */
export class Preferences {
  unsaved: Partial<Settings> = {};
  /** The journal's copy, for when the database has none to give. */
  fallback: Partial<Settings> = {};
  private stored: Partial<Settings> = {};

  settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.fallback, ...this.stored, ...this.unsaved };
  }

  add(changes: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...changes };
  }

  async read(transaction: Transaction, keys: readonly string[] = [KEY]): Promise<void> {
    if (keys.includes(KEY)) this.stored = knownSettings((await transaction.get(KEY, SETTINGS))?.settings ?? {});
  }

  async write(transaction: Transaction, changes: Partial<Settings>): Promise<void> {
    if (Object.keys(changes).length === 0) return;
    const settings = { ...(await transaction.get(KEY, SETTINGS))?.settings, ...changes };
    transaction.put(KEY, { version: VERSION, settings });
    transaction.afterwards.push(() => {
      this.stored = knownSettings(settings);
      if (this.unsaved === changes) this.unsaved = {};
    });
  }
}
