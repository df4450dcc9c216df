// A row of the report is `{ name, measured, baseline, target, isMet }`.

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function ms(value) {
  return `${value.toFixed(value < 10 ? 2 : 0)} ms`;
}

export function kB(bytes) {
  return `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
}

/**
 * Measures a subject and its baseline in turns, so that a change in the machine's load falls on both.
 * `measure` gives named times; each name gets a row, with the medians and their ratio.
 */
export async function compare({ subject, baseline, baselineName, rounds, limit }, measure) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(await measure(subject));
    theirs.push(await measure(baseline));
  }
  return Object.keys(ours[0]).map((name) => {
    const [time, base] = [ours, theirs].map((runs) => median(runs.map((run) => run[name])));
    return {
      name,
      measured: `${ms(time)} (${(time / base).toFixed(2)}×)`,
      baseline: `${ms(base)}, ${baselineName}`,
      target: `≤ ${limit}×`,
      isMet: time <= limit * base,
    };
  });
}

export function markdownRow({ name, measured, baseline = '', target = '', isMet }) {
  return `| ${[name, measured, baseline, target, target && (isMet ? 'yes' : '**no**')].join(' | ')} |`;
}

export const MARKDOWN_HEAD = '| Measure | Game | Baseline | Target | Met |\n|---|---|---|---|---|';
