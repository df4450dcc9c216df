import { randomSeed } from '../../engine/deal';
import { hideUnknown } from '../../engine/position';
import { variantOf } from '../../variants';
import { adviseInSlices, assessInSlices } from '../advise';
import { findDeal } from '../deals/find-deal';
import { loadSolver } from '../load';
import { solveInSlices } from '../solve';
import type { Question, Reply, Request } from './messages';

/** Yields to pause, with how much is done so far if it counts that, and returns the answer. */
type Work = Iterator<unknown, unknown>;

interface Job {
  readonly id: number;
  readonly type: Question['type'];
  readonly work: Work;
  reportedAt: number;
}

/** The most urgent first: a player is waiting for a hint, but the next deal is found ahead of time. */
const URGENCY: readonly Question['type'][] = ['advise', 'knot', 'solve', 'assess', 'findDeal'];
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

  /** Resolves once the request's solver has loaded. */
  async receive(request: Request): Promise<void> {
    if (request.type === 'cancel') {
      this.remove(request.id);
      return;
    }
    const { id, type } = request;
    try {
      this.jobs.push({ id, type, work: await workFor(request), reportedAt: -Infinity });
      this.jobs.sort((a, b) => URGENCY.indexOf(a.type) - URGENCY.indexOf(b.type));
    } catch (error) {
      this.reply({ id, type: 'failure', reason: String(error) });
    }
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
    } else if (typeof step.value === 'number' && start - job.reportedAt >= PROGRESS_MS) {
      job.reportedAt = start;
      this.reply({ id, type: 'progress', done: step.value });
    }
  }

  private remove(id: number): void {
    this.jobs = this.jobs.filter((job) => job.id !== id);
  }
}

async function workFor(question: Question): Promise<Work> {
  const variant = variantOf(question.variant);
  const solver = await loadSolver(variant);
  switch (question.type) {
    case 'advise':
      return adviseInSlices(solver, hideUnknown({ variant, piles: question.piles }));
    case 'assess':
      return assessInSlices(solver, hideUnknown({ variant, piles: question.piles }), question.move);
    case 'knot':
      return { next: () => ({ done: true, value: solver.knot?.({ variant, piles: question.piles }) }) };
    case 'solve':
      return solveInSlices(solver, { variant, piles: question.piles }, { nodes: question.nodes });
    case 'findDeal':
      return findDeal(solver, variant.id, question.kind, randomSeed);
  }
}
