import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Unreadable } from '../../game/ports/saves';
import type { Key, Records } from './formats';
import { Transaction } from './transaction';

const NAME = 'yukon-solitaire';

// Silence is counted in ticks, not in time, so that a busy or frozen page does not blame the database.
const TICK_MS = 100;
const PATIENCE_TICKS = 25;

type Work<T> = (transaction: Transaction) => Promise<T>;

/** IndexedDB, made to answer: a transaction commits, or rejects within seconds having changed nothing. */
export class Database {
  /** Every record that a committed transaction has read or written. */
  readonly records: Partial<Records> = {};
  /** The last transaction got no answer at all, so the next is not worth waiting for. */
  isSilent = false;
  private connection: UseStore | undefined;
  private answers = 0;
  private suspension: Promise<unknown> | undefined;
  private readonly underWay = new Set<IDBTransaction>();
  private readonly tabs = globalThis.BroadcastChannel && new BroadcastChannel(NAME);

  constructor(
    readonly onUnreadable: (problem: Unreadable) => void,
    onChangedElsewhere: (keys: readonly Key[]) => void,
  ) {
    this.tabs?.addEventListener('message', ({ data }) => onChangedElsewhere(data));
  }

  async read<T>(work: Work<T>): Promise<T> {
    const [{ unreadable }, value] = await this.run('readonly', work);
    // Reading a damaged record in a write moves it aside. If that fails, it stays until it is next read.
    const damaged = [...unreadable.keys()].filter((key) => unreadable.get(key) === 'damaged');
    if (damaged.length > 0) void this.write((writing) => Promise.all(damaged.map((key) => writing.get(key as Key))));
    return value;
  }

  /** Tells whether it was written. */
  async write(work: Work<unknown>, { tellTabs = true } = {}): Promise<boolean> {
    const [transaction] = await this.run('readwrite', work).catch(() => []);
    if (tellTabs && transaction?.changedKeys.length) this.tabs?.postMessage(transaction.changedKeys);
    return transaction !== undefined;
  }

  /** Aborts the transactions under way, and puts them and all others off until `resumed`. */
  suspendUntil(resumed: Promise<unknown>): void {
    this.suspension = resumed.then(() => {
      this.suspension = undefined;
    });
    for (const transaction of this.underWay) abort(transaction);
  }

  private async run<T>(mode: IDBTransactionMode, work: Work<T>): Promise<[Transaction, T]> {
    const [transaction, value] = await this.attempt(mode, work).catch((error) => {
      if (this.isSilent) throw error;
      // iOS drops connections without a word. A new one usually works.
      return this.attempt(mode, work);
    });
    for (const [key, record] of transaction.seen) {
      if (record === undefined) delete this.records[key as Key];
      else Object.assign(this.records, { [key]: record });
    }
    for (const problem of transaction.unreadable.values()) this.onUnreadable(problem);
    return [transaction, value];
  }

  private async attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<[Transaction, T]> {
    if (this.suspension) await this.suspension;
    let [answersHeard, silentTicks] = [this.answers, 0];
    let timer: ReturnType<typeof setInterval> | undefined;
    let begun: IDBTransaction | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        [answersHeard, silentTicks] = [this.answers, answersHeard === this.answers ? silentTicks + 1 : 0];
        if (silentTicks >= PATIENCE_TICKS) reject(new Error('The database does not answer.'));
      }, TICK_MS);
    });
    try {
      this.connection ??= createStore(NAME, 'saves');
      const committed = this.connection(mode, async (store): Promise<[Transaction, T]> => {
        if (silentTicks >= PATIENCE_TICKS || this.suspension) throw new Error('Given up before it began.');
        begun = store.transaction;
        this.underWay.add(begun);
        begun.db.onversionchange = (): void => store.transaction.db.close();
        const transaction = new Transaction(store, this.records, () => this.answers++);
        const [value] = await Promise.all([work(transaction), promisifyRequest(begun)]);
        return [transaction, value];
      });
      return await Promise.race([committed, timeout]);
    } catch (error) {
      this.connection = undefined;
      if (begun) abort(begun);
      throw error;
    } finally {
      this.isSilent = silentTicks >= PATIENCE_TICKS;
      clearInterval(timer);
      if (begun) this.underWay.delete(begun);
    }
  }
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It had ended already.
  }
  transaction.db.close();
}
