/** Other sites may share the origin, as on GitHub Pages. */
const PREFIX = 'yukon-solitaire:';

/** localStorage or sessionStorage. Where it is blocked or full, it acts as if empty, and never throws. */
export class WebStorage {
  constructor(private readonly area: 'localStorage' | 'sessionStorage') {}

  keys(): string[] {
    const keys = this.use((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''));
    return (keys ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  text(key: string): string | undefined {
    return this.use((storage) => storage.getItem(PREFIX + key) ?? undefined);
  }

  json(key: string): unknown {
    return this.use(() => JSON.parse(this.text(key) ?? ''));
  }

  /** Tells whether it was stored. */
  put(key: string, text: string): boolean {
    return this.use((storage) => storage.setItem(PREFIX + key, text) ?? true) !== undefined;
  }

  delete(key: string): void {
    this.use((storage) => storage.removeItem(PREFIX + key));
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
