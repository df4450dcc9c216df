import type { Fault, Format } from './formats';
import { asideKey } from './transaction';

/** Other sites may share the origin, as on GitHub Pages. */
const PREFIX = 'yukon-solitaire:';

/** localStorage or sessionStorage, holding JSON. Where it is blocked or full, it acts as if empty, and never throws. */
export class WebStorage {
  constructor(
    private readonly area: 'localStorage' | 'sessionStorage',
    private readonly onUnreadable: (fault: Fault) => void,
  ) {}

  keys(prefix: string): string[] {
    const keys = this.use((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''));
    return (keys ?? []).filter((key) => key.startsWith(PREFIX + prefix)).map((key) => key.slice(PREFIX.length));
  }

  /** A record that cannot be read is set aside. */
  get<T>(key: string, format: Format<T>): T | undefined {
    const text = this.use((storage) => storage.getItem(PREFIX + key));
    if (typeof text !== 'string') return undefined;
    const { value, fault } = format(this.use(() => JSON.parse(text)));
    if (!fault) return value;

    this.onUnreadable(fault);
    if (this.putText(asideKey(key), text)) this.delete(key);
    return undefined;
  }

  /** Whether it was stored. */
  put(key: string, value: unknown): boolean {
    return this.putText(key, JSON.stringify(value));
  }

  delete(key: string): void {
    this.use((storage) => storage.removeItem(PREFIX + key));
  }

  private putText(key: string, text: string): boolean {
    const isStored = this.use((storage) => {
      storage.setItem(PREFIX + key, text);
      return true;
    });
    return isStored ?? false;
  }

  // Even naming the storage throws where site data is blocked.
  private use<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(globalThis[this.area]);
    } catch {
      return undefined;
    }
  }
}
