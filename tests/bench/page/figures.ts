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
 * Measures each subject in turn, round after round, so that a change in the machine's load falls on all.
 * `measure` gives named times, and each subject gets their medians.
 */
export async function mediansInTurns(subjects, rounds, measure) {
  const runs = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) runs[index].push(await measure(subject));
  }
  const medianOf = (own, name) => [name, median(own.map((run) => run[name]))];
  return runs.map((own) => Object.fromEntries(Object.keys(own[0]).map((name) => medianOf(own, name))));
}

/** A row for each time that `measure` names, with the subject's median, the baseline's and their ratio. */
export async function compare({ subject, baseline, rounds, ...goal }, measure) {
  const [ours, theirs] = await mediansInTurns([subject, baseline], rounds, measure);
  return ratioRows(ours, theirs, goal);
}

export function ratioRows(ours, theirs, { baselineName, limit }) {
  return Object.entries(ours).map(([name, time]) => {
    const base = theirs[name];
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
