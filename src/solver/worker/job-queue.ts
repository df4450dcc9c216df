import { randomSeed } from '../../engine/deal';
import { findDeal } from '../deals/find-deal';
import { solveInSlices } from '../solve';
import { advise } from '../yukon/hints/advise';
import type { Question, Reply, Request } from './messages';

/** Yields how much is done so far, and returns the answer. */
type Work = Iterator<number, unknown>;

interface Job {
  readonly id: number;
  readonly type: Question['type'];
  readonly work: Work;
  reportedAt: number;
}

/** The most urgent first: a player is waiting for a hint, but the next deal is found ahead of time. */
const URGENCY: readonly Question['type'][] = ['advise', 'solve', 'findDeal'];
const TURN_MS = 8;
const PROGRESS_MS = 100;

/**
 * The worker's questions, answered a few milliseconds at a time so that new ones and cancellations get through.
 * Those of one type are taken in order, so only one of each type holds memory at any moment.
 */
export class JobQueue {
  private jobs: Job[] = [];

  constructor(private readonly reply: (reply: Reply) => void) {}

  get isIdle(): boolean {
    return this.jobs.length === 0;
  }

  receive(request: Request): void {
    if (request.type === 'cancel') {
      this.remove(request.id);
      return;
    }
    this.jobs.push({ id: request.id, type: request.type, work: workFor(request), reportedAt: -Infinity });
    this.jobs.sort((a, b) => URGENCY.indexOf(a.type) - URGENCY.indexOf(b.type));
  }

  /** Works on the most urgent job for one turn. */
  takeTurn(): void {
    const [job] = this.jobs;
    if (!job) return;
    try {
      this.advance(job);
    } catch (error) {
      this.remove(job.id);
      this.reply({ id: job.id, type: 'failure', reason: String(error) });
    }
  }

  private advance(job: Job): void {
    const { id, work } = job;
    const start = performance.now();
    let step = work.next();
    while (!step.done && performance.now() - start < TURN_MS) step = work.next();
    if (step.done) {
      this.remove(id);
      this.reply({ id, type: 'answer', answer: step.value });
    } else if (start - job.reportedAt >= PROGRESS_MS) {
      job.reportedAt = start;
      this.reply({ id, type: 'progress', done: step.value });
    }
  }

  private remove(id: number): void {
    this.jobs = this.jobs.filter((job) => job.id !== id);
  }
}

function workFor(question: Question): Work {
  switch (question.type) {
    case 'advise':
      return { next: () => ({ done: true, value: advise(question.position) }) };
    case 'solve':
      return solveInSlices(question.position, { nodes: question.nodes });
    case 'findDeal':
      return findDeal(question.variant, question.kind, randomSeed);
  }
}
