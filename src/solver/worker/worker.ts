import { JobQueue } from './job-queue';
import type { Request } from './messages';

const queue = new JobQueue((reply) => self.postMessage(reply));

// A message to ourselves lets the page's messages in between turns, without the 4 ms that a timer would idle.
const turns = new MessageChannel();
let isTurnDue = false;

function callTurn(): void {
  if (isTurnDue || queue.isIdle) return;
  isTurnDue = true;
  turns.port2.postMessage(null);
}

turns.port1.onmessage = (): void => {
  isTurnDue = false;
  queue.takeTurn();
  callTurn();
};

// One at a time, so that a cancellation cannot overtake a request that waits for its solver.
let received = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Request>): void => {
  received = received.then(() => queue.receive(data)).then(callTurn);
};
