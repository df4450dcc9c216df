import { expect, test } from 'vitest';
import { hideFaceDown } from '../../src/engine/position';
import { JobQueue } from '../../src/solver/worker/job-queue';
import { dealPosition } from '../../src/variants';

const easy = dealPosition({ variant: 'brisbane', seed: '1' });
const posted = ({ variant, piles }) => ({ variant: variant.id, piles });
const endless = { type: 'solve', ...posted(dealPosition({ variant: 'yukon', seed: '64' })), nodes: Infinity };

function openQueue() {
  const replies = [];
  const queue = new JobQueue((reply) => replies.push(reply));
  const takeTurnsUntil = (isDone) => {
    while (!isDone()) queue.takeTurn();
  };
  return { queue, replies, takeTurnsUntil, answered: () => replies.filter(({ type }) => type === 'answer') };
}

test('a long search reports progress, lets a hint through, and ends in silence when cancelled', async () => {
  const { queue, replies, takeTurnsUntil, answered } = openQueue();
  await queue.receive({ id: 1, ...endless });
  queue.takeTurn();
  expect(replies).toMatchObject([{ id: 1, type: 'progress' }]);

  await queue.receive({ id: 2, type: 'advise', ...posted(hideFaceDown(easy)) });
  takeTurnsUntil(() => answered().length > 0);
  expect(answered()).toMatchObject([{ id: 2, answer: { stuck: false } }]);

  await queue.receive({ id: 3, type: 'solve', ...posted(easy), nodes: 100_000 });
  await queue.receive({ id: 1, type: 'cancel' });
  takeTurnsUntil(() => queue.isIdle);
  expect(answered()).toMatchObject([{ id: 2 }, { id: 3, answer: { verdict: 'winnable' } }]);
});

test('a question that fails is reported, and the next is still answered', async () => {
  const { queue, replies, takeTurnsUntil, answered } = openQueue();
  await queue.receive({ id: 1, type: 'solve', variant: 'yukon', piles: null, nodes: 10 });
  await queue.receive({ id: 2, type: 'solve', ...posted(easy), nodes: 100_000 });
  takeTurnsUntil(() => queue.isIdle);
  expect(replies[0]).toMatchObject({ id: 1, type: 'failure' });
  expect(answered()).toMatchObject([{ id: 2 }]);
});
