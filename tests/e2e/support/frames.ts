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
