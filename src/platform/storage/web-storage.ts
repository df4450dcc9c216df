import type * as v from 'valibot';
import type { Unreadable } from '../../game/ports/saves';
import * as formats from './formats';
import { asideKey, isAside } from './transaction';
import { newTabId } from './version-vector';

/** Other sites may share the origin, as on GitHub Pages. */
const PREFIX = 'yukon-solitaire:';

type Area = 'localStorage' | 'sessionStorage';

/** Where storage is blocked or full, even naming it may throw. It then acts as if empty. */
function use<T>(area: Area, action: (storage: Storage) => T): T | undefined {
  try {
    return action(globalThis[area]);
  } catch {
    return undefined;
  }
}

function textAt(area: Area, key: string): string | undefined {
  return use(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Without a text, deletes. Tells whether it worked. */
function write(area: Area, key: string, text?: string): boolean {
  const change = (storage: Storage): void =>
    text === undefined ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text);
  return use(area, (storage) => change(storage) ?? true) !== undefined;
}

/** One small record, which is read and written at once. */
class Note<T extends { version: number }> {
  constructor(
    private readonly area: Area,
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  read(): formats.Reading<T> {
    return formats.parse(
      this.schema,
      use(this.area, () => JSON.parse(textAt(this.area, this.key) ?? '')),
    );
  }

  /** Without a value, deletes. Tells whether it worked. */
  write(value?: Omit<T, 'version'>): boolean {
    return write(this.area, this.key, value && JSON.stringify({ version: formats.VERSION, ...value }));
  }
}

export const tabNote = new Note('sessionStorage', 'tab', formats.tabSchema);
export const dealSearchNote = new Note('sessionStorage', 'deal-search', formats.dealSearchSchema);
export const correctionNote = new Note('localStorage', 'correction', formats.correctionSchema);
export const setUpNote = new Note('localStorage', 'set-up', formats.setUpSchema);

export type Journal = v.InferOutput<typeof formats.journalSchema>;

export function newJournal(): Note<Journal> {
  return new Note('localStorage', `journal:${newTabId()}`, formats.journalSchema);
}

export interface FoundJournal extends Journal {
  /** Deletes it, unless its tab has written to it since. */
  discard(): void;
}

/** The journals that visits have left, the oldest first. A damaged one is set aside. */
export async function findJournals(
  obeysRules: (game: formats.GameRecord) => Promise<unknown>,
  onUnreadable: (problem: Unreadable) => void,
): Promise<FoundJournal[]> {
  const keys = use('localStorage', (all) => Array.from({ length: all.length }, (_, index) => all.key(index) ?? ''));
  const found: FoundJournal[] = [];
  for (const key of (keys ?? []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))) {
    // The first release set sound ones aside too, if it did not know their variant.
    const text = key.includes('journal:') ? textAt('localStorage', key) : undefined;
    if (text === undefined) continue;
    const { value, problem = 'damaged' } = new Note('localStorage', key, formats.journalSchema).read();
    const discard = (): void => void (textAt('localStorage', key) === text && write('localStorage', key));
    const checks = value && [...value.unsaved.games, value.game].map(obeysRules);
    if (checks && (await Promise.all(checks)).every(Boolean)) found.push({ ...value, discard });
    else if (!isAside(key)) {
      onUnreadable(problem);
      if (problem === 'damaged' && write('localStorage', asideKey(key), text)) discard();
    }
  }
  return found.sort((a, b) => a.game.order - b.game.order);
}
