/** Stops the page's animations and its timers of 5 s or more, and gives the way to move time on. */
export async function holdTime(page) {
  await page.addInitScript(() => {
    window.heldTime = 1000;
    performance.now = () => window.heldTime;
    const setRealTimeout = setTimeout;
    window.setTimeout = (callback, delay = 0) => {
      if (delay < 5000) return setRealTimeout(callback, delay);
      const due = window.heldTime + delay;
      const timer = setInterval(() => window.heldTime >= due && callback(clearInterval(timer)), 20);
      return timer;
    };
  });
  return (ms) => page.evaluate(`heldTime += ${ms}`);
}

/** Playwright's clock, but events keep the times that the player gave them, and not those at which they were handled. */
export async function installClock(page) {
  await page.context().addInitScript(() => {
    window.ownTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  });
  await page.clock.install();
  await page.context().addInitScript(() => Object.defineProperty(Event.prototype, 'timeStamp', window.ownTimeStamp));
}
