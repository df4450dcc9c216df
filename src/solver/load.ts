import type { Variant } from '../engine/variant';
import type { Solver } from './solver';

/** Each family's solver is a chunk of its own, fetched when it is first needed. */
export async function loadSolver({ family }: Variant): Promise<Solver> {
  return (await import(`./${family}/index.ts`)).solver;
}
