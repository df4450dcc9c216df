const SLICE_MS = 15;

/** For a long loop: await the returned function at each step, and frames and input get their turn between slices. */
export function pacer(): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    // A message, because timers are slowed to one a second in a background tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    sliceStart = performance.now();
  };
}
