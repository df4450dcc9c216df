import { nextTask } from '../../util/slices';
import { JobQueue } from './job-queue';
import type { Request } from './messages';

const queue = new JobQueue((reply) => self.postMessage(reply));

let isWorking = false;

/** Between turns, the page's messages get through. */
async function work(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  try {
    while (!queue.isIdle) {
      queue.takeTurn();
      await nextTask();
    }
  } finally {
    isWorking = false;
  }
}

// One at a time, so that a cancellation cannot overtake a request that waits for its solver.
let received = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Request>): void => {
  received = received.then(() => queue.receive(data)).then(() => void work());
};
