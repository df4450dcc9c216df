import { expect, test } from 'vitest';
import { dealPosition } from '../../src/engine/deal';
import { hideFaceDown } from '../../src/engine/position';
import { JobQueue } from '../../src/solver/worker/job-queue';

const easy = dealPosition({ variant: 'brisbane', seed: '1' });
const endless = { type: 'solve', position: dealPosition({ variant: 'yukon', seed: '64' }), nodes: Infinity };

function openQueue() {
  const replies = [];
  const queue = new JobQueue((reply) => replies.push(reply));
  const takeTurnsUntil = (isDone) => {
    while (!isDone()) queue.takeTurn();
  };
  return { queue, replies, takeTurnsUntil, answered: () => replies.filter(({ type }) => type === 'answer') };
}

test('a long search reports progress, lets a hint through, and ends in silence when cancelled', () => {
  const { queue, replies, takeTurnsUntil, answered } = openQueue();
  queue.receive({ id: 1, ...endless });
  queue.takeTurn();
  expect(replies).toMatchObject([{ id: 1, type: 'progress' }]);

  queue.receive({ id: 2, type: 'advise', position: hideFaceDown(easy) });
  queue.takeTurn();
  expect(answered()).toMatchObject([{ id: 2, answer: { stuck: false } }]);

  queue.receive({ id: 3, type: 'solve', position: easy, nodes: 100_000 });
  queue.receive({ id: 1, type: 'cancel' });
  takeTurnsUntil(() => queue.isIdle);
  expect(answered()).toMatchObject([{ id: 2 }, { id: 3, answer: { verdict: 'winnable' } }]);
});

test('a question that fails is reported, and the next is still answered', () => {
  const { queue, replies, takeTurnsUntil, answered } = openQueue();
  queue.receive({ id: 1, type: 'solve', position: { ...easy, columns: null }, nodes: 10 });
  queue.receive({ id: 2, type: 'solve', position: easy, nodes: 100_000 });
  takeTurnsUntil(() => queue.isIdle);
  expect(replies[0]).toMatchObject({ id: 1, type: 'failure' });
  expect(answered()).toMatchObject([{ id: 2 }]);
});
