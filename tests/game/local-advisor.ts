import { advise, assess } from '../../src/solver/advise';
import { loadSolver } from '../../src/solver/load';
import { solve } from '../../src/solver/solve';

/** The real solvers, without the worker. */
export const localAdvisor = {
  advise: async (position) => advise(await loadSolver(position.variant), position),
  assess: async (position, move) => assess(await loadSolver(position.variant), position, move),
  solve: async (position, nodes) => solve(await loadSolver(position.variant), position, { nodes }),
  knot: async (position) => (await loadSolver(position.variant)).knot?.(position),
};
