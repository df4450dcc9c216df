import { promisifyRequest } from 'idb-keyval';
import type { Unreadable } from '../../game/ports/saves';
import { type GameRecord, type Key, type Records, VERSION } from './formats';
import { createStores, STORES, Transaction } from './transaction';

const NAME = 'yukon-solitaire';

// Silence is counted in ticks, not in time, so that a busy or frozen page does not blame the database.
const TICK_MS = 100;
const PATIENCE_TICKS = 25;
/** Years of games take a phone many silent seconds to commit. */
const BULK_PATIENCE_TICKS = 600;

export type Work<T> = (transaction: Transaction) => Promise<T>;

/** IndexedDB, made to answer: a transaction commits, or fails within seconds having changed nothing. */
export class Database {
  /** The records, and the copies of each game by its result's id, that committed transactions have read or written. */
  readonly records: Partial<Records> = {};
  readonly copies = new Map<string, readonly GameRecord[]>();
  /** The last transaction got no answer at all, so the next is not worth waiting for. */
  isSilent = false;
  private connection: Promise<IDBDatabase> | undefined;
  private answers = 0;
  private suspension: Promise<unknown> | undefined;
  private readonly underWay = new Set<IDBTransaction>();
  private readonly tabs = new BroadcastChannel(`${NAME}:${VERSION}`);

  constructor(
    readonly onUnreadable: (problem: Unreadable) => void,
    onChangedElsewhere: (keys: readonly Key[]) => void,
  ) {
    this.tabs.addEventListener('message', ({ data }) => onChangedElsewhere(data));
  }

  /** Nothing if it could not be read. */
  async read<T>(work: Work<T>): Promise<T | undefined> {
    const [transaction, value] = await this.run('readonly', work, PATIENCE_TICKS).catch(() => []);
    // The same reading in a write moves what is damaged aside.
    if (transaction?.problems.has('damaged')) void this.write(work);
    return value;
  }

  /** Tells whether it was written. */
  async write(work: Work<unknown>, isBulk = false): Promise<boolean> {
    const patience = isBulk ? BULK_PATIENCE_TICKS : PATIENCE_TICKS;
    const [transaction] = await this.run('readwrite', work, patience).catch(() => []);
    if (transaction) this.tabs.postMessage(transaction.changedKeys);
    return transaction !== undefined;
  }

  /** Aborts the transactions under way, and puts them and all others off until `resumed`. */
  suspendUntil(resumed: Promise<unknown>): void {
    this.suspension = resumed.then(() => {
      this.suspension = undefined;
    });
    for (const transaction of this.underWay) abort(transaction);
  }

  private async run<T>(mode: IDBTransactionMode, work: Work<T>, patience: number): Promise<[Transaction, T]> {
    const [transaction, value] = await this.attempt(mode, work, patience).catch((error) => {
      if (this.isSilent) throw error;
      // iOS drops connections without a word. A new one usually works.
      return this.attempt(mode, work, patience);
    });
    Object.assign(this.records, Object.fromEntries(transaction.seen));
    for (const [id, copies] of transaction.seenCopies) this.copies.set(id, copies);
    for (const problem of transaction.problems) this.onUnreadable(problem);
    return [transaction, value];
  }

  private async attempt<T>(mode: IDBTransactionMode, work: Work<T>, patience: number): Promise<[Transaction, T]> {
    if (this.suspension) await this.suspension;
    let [answersHeard, silentTicks] = [this.answers, 0];
    let timer: ReturnType<typeof setInterval> | undefined;
    let begun: IDBTransaction | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        [answersHeard, silentTicks] = [this.answers, answersHeard === this.answers ? silentTicks + 1 : 0];
        if (silentTicks >= patience) reject(new Error('The database does not answer.'));
      }, TICK_MS);
    });
    try {
      this.connection ??= connect();
      const committed = this.connection.then(async (database): Promise<[Transaction, T]> => {
        if (silentTicks >= patience || this.suspension) throw new Error('Given up before it began.');
        begun = database.transaction(STORES, mode);
        this.underWay.add(begun);
        const transaction = new Transaction(begun, () => this.answers++);
        const [value] = await Promise.all([work(transaction), promisifyRequest(begun)]);
        return [transaction, value];
      });
      return await Promise.race([committed, timeout]);
    } catch (error) {
      this.connection = undefined;
      if (begun) abort(begun);
      throw error;
    } finally {
      this.isSilent = silentTicks >= patience;
      clearInterval(timer);
      if (begun) this.underWay.delete(begun);
    }
  }
}

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = (): void => createStores(opening.result);
  const database = await promisifyRequest(opening);
  database.onversionchange = (): void => database.close();
  return database;
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It had ended already.
  }
  transaction.db.close();
}
