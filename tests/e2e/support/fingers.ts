export const shifted = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });

let fingerCount = 0;

/** Puts one more finger on the screen, whatever others are there. Its clock is its own, so a busy machine is no matter. */
export async function putFinger(player, start, time = player.now()) {
  const id = ++fingerCount % 16;
  let point = start;
  const send = (type) => {
    time += 0.005;
    return player.touch(type, [{ ...point, id }], time);
  };
  await send('touchStart');
  return {
    async moveTo(end, steps = 4) {
      const from = point;
      for (let step = 1; step <= steps; step++) {
        point = shifted(from, ((end.x - from.x) * step) / steps, ((end.y - from.y) * step) / steps);
        await send('touchMove');
      }
    },
    lift: () => send('touchEnd'),
  };
}

/** A tap that wanders by `dx` and `dy` on the way. */
export async function wobblyTap(player, point, dx = 0, dy = 0) {
  player.pause();
  const finger = await putFinger(player, point);
  await finger.moveTo(shifted(point, dx, dy));
  await finger.lift();
}

/** Taps in quick succession, each a little way from the first. */
export async function quickTaps(player, point, { count = 2, gap = 0.16, apart = 7 } = {}) {
  player.pause();
  const start = player.now();
  for (let tap = 0; tap < count; tap++) {
    await (await putFinger(player, shifted(point, tap && apart, tap && -apart), start + tap * gap)).lift();
  }
  player.pause(count * gap);
}

/** The page's zoom, once it has been drawn. */
export function zoomOf({ page }) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return visualViewport.scale;
  });
}

/** Moves two fingers apart, or together, from `before` to `after` px either side of a point on the glass. */
export async function pinch(player, middle, before, after) {
  // Chromium multiplies each point that it is sent by the zoom, which would carry the fingers off the screen.
  const placesAt = async (reach) => {
    const zoom = await zoomOf(player);
    return [-reach, reach].map((dx) => ({ x: (middle.x + dx) / zoom, y: middle.y / zoom }));
  };
  player.pause();
  const now = player.now();
  const fingers = [];
  for (const place of await placesAt(before)) fingers.push(await putFinger(player, place, now));
  for (let step = 1; step <= 8; step++) {
    const places = await placesAt(before + ((after - before) * step) / 8);
    for (const [index, finger] of fingers.entries()) await finger.moveTo(places[index], 1);
  }
  for (const finger of fingers) await finger.lift();
}
