import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Fault } from './formats';
import { Transaction, type Unreadable } from './transaction';

const NAME = 'yukon-solitaire';

// Silence is counted in ticks, not in time, so that a busy or frozen page does not blame the database.
const TICK_MS = 100;
const PATIENCE_TICKS = 25;

type Work<T> = (transaction: Transaction) => Promise<T>;

interface DatabaseListener {
  onUnreadable(fault: Fault): void;
  onChangedElsewhere(keys: readonly string[]): void;
}

/** IndexedDB, made to answer: a transaction commits, or rejects within seconds having changed nothing. */
export class Database {
  /** The last transaction got no answer at all, so the next is not worth waiting for. */
  isSilent = false;
  private connection: UseStore | undefined;
  private answers = 0;
  private readonly underWay = new Set<IDBTransaction>();
  private suspension: Promise<void> | undefined;
  private readonly tabs = typeof BroadcastChannel === 'function' ? new BroadcastChannel(NAME) : undefined;

  constructor(private readonly listener: DatabaseListener) {
    this.tabs?.addEventListener('message', ({ data }) => listener.onChangedElsewhere(data));
  }

  get hearsOtherTabs(): boolean {
    return this.tabs !== undefined;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.run('readonly', work);
  }

  write<T>(work: Work<T>): Promise<T> {
    return this.run('readwrite', work);
  }

  /** Takes back the transactions under way, and puts them and all others off until `resumed`. */
  suspendUntil(resumed: Promise<unknown>): void {
    this.suspension = resumed.then(() => {
      this.suspension = undefined;
    });
    for (const transaction of this.underWay) abandon(transaction);
  }

  /** Reading a record in a write moves it aside. If that fails, it stays where it is until it is next read. */
  setAside(records: readonly Unreadable[]): void {
    for (const { fault } of records) this.listener.onUnreadable(fault);
    this.write((transaction) => Promise.all(records.map(({ key, format }) => transaction.get(key, format)))).catch(
      () => {},
    );
  }

  private async run<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    const [{ afterwards, changedKeys, unreadable }, value] = await this.attempt(mode, work).catch((error) => {
      if (this.isSilent) throw error;
      // iOS drops connections without a word. A new one usually works.
      return this.attempt(mode, work);
    });
    for (const step of afterwards) step();
    if (changedKeys.length > 0) this.tabs?.postMessage(changedKeys);
    if (mode === 'readwrite') for (const { fault } of unreadable) this.listener.onUnreadable(fault);
    else if (unreadable.length > 0) this.setAside(unreadable);
    return value;
  }

  private async attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<[Transaction, T]> {
    if (this.suspension) await this.suspension;
    const silence = this.watchForSilence();
    let begun: IDBTransaction | undefined;
    try {
      this.connection ??= createStore(NAME, 'saves');
      const committed = this.connection(mode, async (store): Promise<[Transaction, T]> => {
        if (silence.hasFallen() || this.suspension) throw new Error('The transaction was given up before it began.');
        begun = store.transaction;
        this.underWay.add(begun);
        begun.db.onversionchange = () => store.transaction.db.close();
        const transaction = new Transaction(store, () => this.answers++);
        const [value] = await Promise.all([work(transaction), promisifyRequest(begun)]);
        return [transaction, value];
      });
      const outcome = await Promise.race([committed, silence.fallen]);
      this.isSilent = false;
      return outcome;
    } catch (error) {
      this.isSilent = silence.hasFallen();
      this.connection = undefined;
      if (begun) abandon(begun);
      throw error;
    } finally {
      silence.stop();
      if (begun) this.underWay.delete(begun);
    }
  }

  private watchForSilence(): { fallen: Promise<never>; hasFallen(): boolean; stop(): void } {
    let [heard, ticks] = [this.answers, 0];
    let timer: ReturnType<typeof setInterval>;
    const hasFallen = (): boolean => ticks >= PATIENCE_TICKS;
    const fallen = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        [heard, ticks] = [this.answers, heard === this.answers ? ticks + 1 : 0];
        if (hasFallen()) reject(new Error('The database does not answer.'));
      }, TICK_MS);
    });
    return { fallen, hasFallen, stop: () => clearInterval(timer) };
  }
}

function abandon(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It had ended already.
  }
  transaction.db.close();
}
