import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Job, Setting } from './jobs';

export class Threads {
  private readonly workers: Worker[];

  constructor(script: URL, count: number, workerData: Setting) {
    this.workers = Array.from({ length: count }, () => new Worker(script, { workerData }));
  }

  /** The answers are in the order of the jobs, so the number of threads changes nothing. */
  async run<Answer>(jobs: readonly Job[], onDone: () => void): Promise<Answer[]> {
    const answers: Answer[] = [];
    let next = 0;
    const work = async (worker: Worker): Promise<void> => {
      for (let at = next++; at < jobs.length; at = next++) {
        worker.postMessage(jobs[at]);
        [answers[at]] = await once(worker, 'message');
        onDone();
      }
    };
    await Promise.all(this.workers.map(work));
    return answers;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
