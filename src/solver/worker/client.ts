import type { Advice, Assessment, DealKind, Knot, SearchOptions, Solution } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { KnownPosition, Position } from '../../engine/position';
import type { VariantId } from '../../engine/variant';
import type { Question, Reply, Request } from './messages';

interface Call {
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: Error) => void;
  readonly onProgress: SearchOptions['onProgress'];
}

/** The page's end of the worker. A call rejects when it is cancelled or the worker has failed. */
export class SolverClient {
  private worker: Worker | undefined;
  private readonly calls = new Map<number, Call>();
  private lastId = 0;

  /** Every question calls this too, so a worker that has failed is replaced. */
  start(): void {
    if (this.worker) return;
    this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data);
    this.worker.onerror = ({ message }): void => this.fail(message || 'its script did not load');
  }

  advise({ variant, piles }: KnownPosition, options: SearchOptions = {}): Promise<Advice> {
    return this.ask({ type: 'advise', variant: variant.id, piles }, options);
  }

  assess({ variant, piles }: KnownPosition, move?: Move, options: SearchOptions = {}): Promise<Assessment> {
    return this.ask({ type: 'assess', variant: variant.id, piles, move }, options);
  }

  /** These two look at the hidden cards, so they prove nothing while any of those only stands in. */
  solve({ variant, piles, standIns }: Position, nodes: number, options: SearchOptions = {}): Promise<Solution> {
    if (standIns) return Promise.resolve({ verdict: 'unknown', line: [], nodes: 0 });
    return this.ask({ type: 'solve', variant: variant.id, piles, nodes }, options);
  }

  knot({ variant, piles, standIns }: Position): Promise<Knot | undefined> {
    if (standIns) return Promise.resolve(undefined);
    return this.ask({ type: 'knot', variant: variant.id, piles }, {});
  }

  findDeal(variant: VariantId, kind: DealKind, options: SearchOptions = {}): Promise<string> {
    return this.ask({ type: 'findDeal', variant, kind }, options);
  }

  private ask<Answer>(question: Question, { signal, onProgress }: SearchOptions): Promise<Answer> {
    if (signal?.aborted) return Promise.reject(cancellation());
    const id = ++this.lastId;
    signal?.addEventListener('abort', () => this.cancel(id));
    return new Promise((resolve, reject) => {
      this.start();
      this.send({ id, ...question });
      this.calls.set(id, { resolve: (answer) => resolve(answer as Answer), reject, onProgress });
    });
  }

  private send(request: Request): void {
    this.worker?.postMessage(request);
  }

  private receive(reply: Reply): void {
    if (reply.type === 'progress') this.calls.get(reply.id)?.onProgress?.(reply.done);
    else if (reply.type === 'answer') this.close(reply.id)?.resolve(reply.answer);
    else this.close(reply.id)?.reject(new Error(`The solver could not answer: ${reply.reason}`));
  }

  private cancel(id: number): void {
    if (this.calls.has(id)) this.send({ id, type: 'cancel' });
    this.close(id)?.reject(cancellation());
  }

  private fail(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const id of this.calls.keys()) this.close(id)?.reject(new Error(`The solver is unavailable: ${reason}`));
  }

  private close(id: number): Call | undefined {
    const call = this.calls.get(id);
    this.calls.delete(id);
    return call;
  }
}

function cancellation(): Error {
  return new DOMException('The search was cancelled.', 'AbortError');
}
