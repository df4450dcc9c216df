/** Short enough to leave a slow phone its frames and its input. */
export const SLICE_MS = 6;

/** Lets frames, input and messages go first. Not a timer, which idles for 4 ms, and for a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = (): void => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** Runs interruptible work to its end without a pause. */
export function atOnce<T>(work: Iterator<unknown, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs long work to its end without holding up the page. The work yields wherever it can be interrupted. */
export async function inSlices<T>(work: Iterator<unknown, T>): Promise<T> {
  for (let end = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < end) continue;
    await nextTask();
    end = performance.now() + SLICE_MS;
  }
}
