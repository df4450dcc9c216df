import { expect, test } from 'vitest';
import { auditSafeMoves } from '../support/audits';
import { crampedPositions } from '../support/cramped';

test('a safe move never loses, though other moves to a foundation do', () => {
  const positions = crampedPositions('forty-thieves', { count: 1500, columns: 5, mostLeft: 3 });
  const { safeKept, unsafeLost } = auditSafeMoves(positions, { limit: 300 });
  expect(safeKept).toBeGreaterThan(100);
  expect(unsafeLost).toBeGreaterThan(0);
});
