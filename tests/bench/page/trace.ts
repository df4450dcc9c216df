const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing', 'v8.execute'];
const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule'];

/** Traces `action`, and gives the work of the page's main thread. All times are thread CPU time, in ms. */
export async function trace({ page, site }, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await action();
  await page.evaluate(() => void performance.mark('end'));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name, cat }) => name === 'end' && cat === 'blink.user_timing');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);

  const isOwnCall = ({ name, args }) => name === 'FunctionCall' && args.data?.url?.startsWith(site.url);
  const tasks = outermost(events.filter(({ name }) => name === 'RunTask'));
  const partsOf = (task) => events.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
  const timeOf = (mark) => events.findLast(({ name, cat }) => name === mark && cat === 'blink.user_timing').ts;
  return {
    /** All that the thread did, layout and painting too, from one mark (or the start) to another. */
    between: (from, to) => cpuOf(tasks.filter(({ ts, dur }) => (!from || ts + dur > timeOf(from)) && ts < timeOf(to))),
    /** The tasks that ran the page's script, and not merely the benchmark's. */
    scriptTasks: () =>
      tasks.flatMap((task) => {
        const parts = partsOf(task);
        if (!parts.some(isOwnCall)) return [];
        const script = cpuOf(outermost(parts.filter(({ name }) => SCRIPT.includes(name))));
        return { whole: cpuOf([task]), script, isFrame: parts.some(({ name }) => name === 'FireAnimationFrame') };
      }),
  };
}

function cpuOf(events) {
  return events.reduce((total, { tdur = 0 }) => total + tdur / 1000, 0);
}

function outermost(events) {
  let end = 0;
  return events.filter(({ ts, dur = 0 }) => {
    if (ts < end) return false;
    end = ts + dur;
    return true;
  });
}
