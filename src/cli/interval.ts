/** The normal quantile for a 95% interval. */
const Z = 1.96;

/** "89.70% (87.66–91.43)". The interval is Wilson's, which stays honest near 0% and 100%. */
export function describeShare(count: number, total: number): string {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const margin = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  const percent = (share: number): string => (100 * Math.max(share, 0)).toFixed(2);
  return `${percent(count / total)}% (${percent(centre - margin)}–${percent(centre + margin)})`;
}
