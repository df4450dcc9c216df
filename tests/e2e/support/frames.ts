/** Counts the frames that the page asks for, from outside it. */
export async function countFrames(page) {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAskedFor = 0;
    window.requestAnimationFrame = (callback) => {
      window.framesAskedFor++;
      return request(callback);
    };
  });
  return async (during) => {
    const before = await page.evaluate('framesAskedFor');
    await during();
    return (await page.evaluate('framesAskedFor')) - before;
  };
}

/** Stops the page's clock, and gives the way to move it on. */
export async function holdTime(page) {
  await page.addInitScript(() => {
    window.heldTime = 1000;
    performance.now = () => window.heldTime;
  });
  return (ms) => page.evaluate(`heldTime += ${ms}`);
}
