// Devices differ in the last digits of Math.exp and Math.log, which could change a hint. They all agree on these.

const SQUARINGS = 12;
const STEPS = 1 << SQUARINGS;

/** A value that stands for a certain win. Its negative stands for a certain loss. */
export const CERTAIN = 12;

/** The logistic function: a chance, from its log odds. */
export function chanceOf(logOdds: number): number {
  let odds = 1 + Math.max(-CERTAIN, Math.min(logOdds, CERTAIN)) / STEPS;
  for (let count = 0; count < SQUARINGS; count++) odds *= odds;
  return odds / (1 + odds);
}

export function logOddsOf(chance: number): number {
  let root = chance / (1 - chance);
  for (let count = 0; count < SQUARINGS; count++) root = Math.sqrt(root);
  return Math.max(-CERTAIN, Math.min((root - 1) * STEPS, CERTAIN));
}
