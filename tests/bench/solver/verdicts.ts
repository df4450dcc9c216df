export const VERDICT_NAMES = ['Winnable', 'Lost', 'Unknown'];

export function countVerdicts(results) {
  return VERDICT_NAMES.map((name) => results.filter(({ verdict }) => verdict === name.toLowerCase()).length);
}
