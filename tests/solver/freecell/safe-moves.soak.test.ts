import { expect, test } from 'vitest';
import { auditSafeMoves } from '../support/audits';
import { crampedPositions } from '../support/cramped';

test('a safe move never loses, though other moves to a foundation do', () => {
  const positions = crampedPositions('freecell', { count: 1500, columns: 3, cells: 1, mostLeft: 6 });
  const { safeKept, unsafeLost } = auditSafeMoves(positions, { limit: 300 });
  expect(safeKept).toBeGreaterThan(100);
  expect(unsafeLost).toBeGreaterThan(0);
});
