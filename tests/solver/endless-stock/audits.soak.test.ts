import { expect, test } from 'vitest';
import { auditSafeMoves } from '../support/audits';
import { describeAudits } from './audits';
import { endgames, GAMES } from './games';

describeAudits(6);

test.each(GAMES)("safe moves of $variant agree with a search of all the engine's moves", ({ variant }) => {
  const { safeKept, unsafeLost } = auditSafeMoves(endgames(variant, 700, 17), { limit: 150 });
  expect(safeKept).toBeGreaterThan(100);
  expect(unsafeLost).toBeGreaterThan(0);
});
