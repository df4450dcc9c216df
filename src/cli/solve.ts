import type { Solution } from '../engine/advice';
import { formatMove, formatMoves } from '../engine/notation';
import { formatStandard, hasStandardNotation } from '../engine/standard-notation';
import { loadSolver } from '../solver/load';
import { type Budget, solve } from '../solver/solve';
import { counted } from './counted';
import type { Question } from './question';

export const SOLVE_BUDGET = { ms: 10_000 } satisfies Budget;

const NOT_ENTERED = {
  json: { verdict: 'unknown', line: [], ms: 0, nodes: 0 },
  text: 'unknown: some face-down cards are not given, so nothing can be proved. Hint needs none of them.',
};

export function solveWithin(budget: Budget): Question {
  return async (position) => {
    if (position.standIns) return NOT_ENTERED;
    const solver = await loadSolver(position.variant);
    const start = performance.now();
    const solution = solve(solver, position, budget);
    const ms = Number((performance.now() - start).toFixed(2));
    const { verdict, line, nodes } = solution;
    const standard = hasStandardNotation(position) ? formatStandard(position, line) : undefined;
    return {
      json: { verdict, line: line.map(formatMove), ms, nodes, standard },
      text: `${describe(solution)}\nSearched ${counted(nodes, 'position')} in ${ms} ms.`,
    };
  };
}

function describe({ verdict, line }: Solution): string {
  switch (verdict) {
    case 'winnable':
      return line.length > 0
        ? `winnable in ${counted(line.length, 'move')}:\n${formatMoves(line)}`
        : 'winnable: it is won.';
    case 'lost':
      return 'lost: no sequence of moves wins.';
    case 'unknown':
      return 'unknown: the search reached its limit. A larger --ms may decide it, unless memory ran out first.';
  }
}
