// What the solver, hint and grade benchmarks measure with.

import { parseVariant } from '../../src/links/variant-names';
import { loadSolver } from '../../src/solver/load';
import { solveInSlices } from '../../src/solver/solve';
import { dealPosition, VARIANT_IDS, variantOf } from '../../src/variants';

/** Gives the milliseconds since it was made. Wall time counts other programs, and CPU time the compiler's threads. */
export function stopwatch() {
  const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(cpuBefore);
    return Math.min(performance.now() - start, (user + system) / 1000);
  };
}

/** `solve`, with its time, and with a budget by that stopwatch. */
export function timedSolve(solver, position, mostMs) {
  return timed(solveInSlices(solver, position, {}), mostMs);
}

export function timed(slices, mostMs = 1000) {
  const elapsed = stopwatch();
  for (let count = 1; ; count++) {
    const { done, value } = slices.next();
    if (done) return { ...value, ms: elapsed() };
    if (count % 8 === 0 && elapsed() >= mostMs) return { verdict: 'unknown', line: [], nodes: value, ms: elapsed() };
  }
}

export function quantile(numbers, share) {
  return [...numbers].sort((a, b) => a - b)[Math.min(Math.floor(share * numbers.length), numbers.length - 1)];
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export function dealsOf(variant, from, to) {
  return Array.from({ length: to - from + 1 }, (_, at) => dealPosition({ variant, seed: String(Number(from) + at) }));
}

/** Each named variant with its solver, or all of them if none is named. */
export function gamesNamed(names) {
  const ids = names.length === 0 ? VARIANT_IDS : names.map(idOf);
  return Promise.all(ids.map(variantOf).map(async (variant) => ({ variant, solver: await loadSolver(variant) })));
}

function idOf(name) {
  const parsed = parseVariant(name);
  if (!parsed.ok) throw new Error(`There is no variant called ${name}.`);
  return parsed.value;
}
